title = Fence
kind-fence = fence
