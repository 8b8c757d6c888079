fn main() {
    sjakk::ui::launch();
}
