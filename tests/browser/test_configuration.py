def test_the_browser_tests_run_under_the_learners_configuration(lab):
    lab.open("01_neuron.ipynb")
    active = "name => jupyterapp.isPluginActivated(`@jupyterlab/apputils-extension:${name}`)"
    assert lab.page.evaluate(active, "notification")
    assert not lab.page.evaluate(active, "announcements")
    lab.close()
