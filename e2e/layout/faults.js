// Runs in the page, and so imports nothing.

/**
 * What is cut, covered, broken or under a safe area, on the screen or in its topmost dialog.
 * What `whole` selects must be in view as the screen stands. Other text may have to be scrolled to.
 */
export async function faults({ safe, whole }) {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=timer], .board:not(.diagram), .guard .diagram';
  /** Lists and reading matter, where a control may lie further down. */
  const LISTS = '.move-list, .tree, .explore-lines > *, .dialog-body > *, .in-summary .at-panel > *, .why .at-panel > *, :has(> .played-here)';
  /** Names that people chose, and lines of moves that go on, may end in «…». */
  const SHORTENED = '.strip-name strong, .about *, .explore-lines *, .review-summary th, .game-row *, .room-way-back *, .room-score dt, .seat-choice span, .running-score span';
  const WAYS_OUT = '.at-back button, .at-menu button, .page-head > :is(a, button), .start-bar :is(a, button), .at-actions > *, .clock.running';
  const SLACK = 1.5;
  const LONGEST_WORD = 22;

  const frames = async count => { while (count--) await new Promise(requestAnimationFrame); };
  const style = element => getComputedStyle(element);
  const box = element => element.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const chain = element => (element ? [element, ...(element.matches('dialog') ? [] : chain(element.parentElement))] : []);
  const isShown = element =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && chain(element).every(it => style(it).clipPath === 'none');

  await frames(3);
  for (const animation of document.getAnimations()) if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();

  const room = { top: safe.top, left: safe.left, right: innerWidth - safe.right, bottom: innerHeight - safe.bottom };
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const root = dialog ?? document.querySelector('#main');
  const found = new Set();

  /** The letters' own boxes, without the air that a font keeps above and below them. */
  const lines = range => [...range.getClientRects()].filter(it => it.width > 0)
    .map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 6, bottom: bottom - height / 8 }));
  const items = [...root.querySelectorAll(CONTROLS)].map(element => ({
    element,
    name: element.ariaLabel || element.textContent || element.className || element.tagName,
    isControl: true,
    rects: () => (style(element).display === 'inline' ? [] : [box(element)]),
  }));
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const [node, range] = [walker.currentNode, new Range()];
    range.selectNodeContents(node);
    if (node.data.trim() && !node.parentElement.closest('svg, [role=img], textarea, select')) {
      items.push({ element: node.parentElement, name: node.data.trim(), node, rects: () => lines(range) });
    }
  }
  const shown = items.filter(({ element, node }) => isShown(element) && !(node && element.matches(SHORTENED) && element.closest('.ellipsis, th')));
  const report = (what, { name }) => found.add(`${what}: «${name.slice(0, 40)}»`);

  // First as the screen stands, since scrolling takes the sign of more away.
  const scrollers = [...root.querySelectorAll('*'), root].filter(it => /auto|scroll/.test(style(it).overflowY) && !it.matches('textarea'));
  const places = [document.documentElement, ...scrollers].map(it => [it, it.scrollLeft, it.scrollTop]);
  const scrollersAround = element => chain(element).filter(it => scrollers.includes(it));
  const isOnPage = !dialog && Boolean(root.querySelector('.page'));
  for (const item of shown) {
    const around = scrollersAround(item.element);
    for (const [depth, scroller] of around.entries()) {
      const [frame, rects] = [box(scroller), depth === 0 ? item.rects() : [box(around[depth - 1])]];
      if (rects.every(rect => within(rect, frame))) continue;
      if (rects.some(rect => rect.bottom > frame.bottom + SLACK) && style(scroller).maskImage === 'none') report('scrolls with no sign of it', item);
      if (rects.some(rect => rect.right > frame.right + SLACK) && !scroller.matches('.move-list')) report('too wide', item);
      if (item.isControl && !scroller.matches(LISTS)) report('must be scrolled to', item);
    }
    if (whole && item.element.closest(whole) && !isClear(item)) report('not in view', item);
  }
  if (whole && !shown.some(({ element }) => element.closest(whole))) found.add(`nothing to see of ${whole}`);
  if (document.documentElement.scrollWidth > innerWidth) found.add('the page scrolls sideways');
  if (!root.querySelector('.page') && !dialog && document.documentElement.scrollHeight > innerHeight) found.add('the screen scrolls');

  const clock = [...document.querySelectorAll('.clock.running')];
  if (dialog && clock.length > 0 && !clock.some(it => dialog.contains(it) || !overlap(box(it), box(dialog)))) found.add('the dialog covers the running clock');
  if (dialog && !within(box(dialog), room)) found.add('the dialog is under a safe area');
  for (const toast of document.querySelectorAll('.toast')) {
    for (const way of root.querySelectorAll(WAYS_OUT)) if (overlap(box(toast), box(way))) report('under a toast', { name: way.textContent });
  }

  /** What lies on top of a rectangle of `element`, at its middle or near its corners. */
  function coverOf(element, rect) {
    const [x, y] = [(rect.right - rect.left) / 6, (rect.bottom - rect.top) / 6];
    const points = [[3, 3], [1, 1], [5, 1], [1, 5], [5, 5]].map(([across, down]) => [rect.left + across * x, rect.top + down * y])
      .filter(([x, y]) => scrollersAround(element).every(it => within({ left: x, right: x, top: y - 2, bottom: y + 2 }, box(it))));
    // A toast lies over everything, and lets touches through.
    if (element.closest('.toast')) return undefined;
    const isOwn = top => element.contains(top) || top.contains(element) || top.closest('label')?.contains(element) || top.closest('.toast');
    return points.map(point => document.elementFromPoint(...point)).find(top => top && !isOwn(top));
  }

  /** A card or a field may be taller than the list that it is in, if its middle can be seen. */
  function isInFrames(element, rect) {
    const middle = (rect.top + rect.bottom) / 2;
    const isTall = element.matches('.card, textarea') && scrollersAround(element).some(it => it.clientHeight < rect.bottom - rect.top);
    const needed = isTall ? { left: rect.left, right: rect.right, top: middle, bottom: middle } : rect;
    return [room, ...scrollersAround(element).map(box)].every(frame => within(needed, frame));
  }

  function isClear({ element, rects }) {
    return rects().every(rect => isInFrames(element, rect) && !coverOf(element, rect));
  }

  /** Brings a rectangle as near to the middle as scrolling can. */
  function reach(element, rectOf) {
    const middle = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
    const centre = (scroller, frame) => scroller.scrollBy(...middle(rectOf()).map((at, axis) => at - middle(frame)[axis]));
    for (const scroller of scrollersAround(element)) centre(scroller, box(scroller));
    if (!isOnPage) return;
    const bar = selector => document.querySelector(selector)?.getBoundingClientRect();
    const isBeside = rect => !rect || rect.left >= rectOf().right;
    centre(document.documentElement, { left: rectOf().left, right: rectOf().right, top: bar('.page-head').bottom, bottom: isBeside(bar('.start-bar')) ? room.bottom : bar('.start-bar').top });
  }

  for (const item of shown) {
    const { element, node } = item;
    const cutters = chain(node ? element : element.parentElement).filter(it => /hidden|clip/.test(style(it).overflowX) && !it.matches('dialog, .board-layout, .safe-area'));
    const control = node && element.closest('button, .button');
    for (const index of item.rects().keys()) {
      const rect = () => item.rects()[index];
      if (!isInFrames(element, rect()) || coverOf(element, rect())) reach(element, rect);
      if (!isInFrames(element, rect()) || cutters.some(it => !within(rect(), box(it)))) report('cut, or under a safe area', item);
      else if (coverOf(element, rect())) report(`covered by ${coverOf(element, rect()).closest('[class]').className}`, item);
      else if (control && !within(rect(), box(control))) report('leaves its button', item);
    }
    if (item.isControl && element.matches('.at-actions > *') && box(element).width < 44 - SLACK) report('too narrow for a finger', item);
    if (!node || item.rects().length < 2) continue;
    for (const word of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (word[0].length <= LONGEST_WORD && lines(range).length > 1) report('broken in two', { name: word[0] });
    }
  }
  for (const [scroller, left, top] of places) scroller.scrollTo(left, top);
  return [...found];
}
