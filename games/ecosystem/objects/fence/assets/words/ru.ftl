title = Забор
kind-fence = забор
