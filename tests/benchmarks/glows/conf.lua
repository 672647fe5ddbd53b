function love.conf(options)
  options.modules.audio = false
end
