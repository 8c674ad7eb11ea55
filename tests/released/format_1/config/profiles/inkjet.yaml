format: 1
paper: "a4"
margin: "7mm"
flip: "short"
offset: "1mm,-0.5mm"
manual_duplex: false
reverse_backs: false
