pub fn provide_house() {}
