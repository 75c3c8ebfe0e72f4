id: PTO-AVS-SCALAR-SLL-DECODE-001
summary: "SLL: encoding"
instruction: SLL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sll t#1, x2, ->s1
    given: {s1: -91, x2: 0x3318300da076a58, t: [0xdaff690348c6fcfb]}
    run: sll t#1, x2, ->s1
    expect: {s1: 0x348c6fcfb000000}
  - name: the fields of sll x1, s5, ->s0
    given: {s0: -91, s5: 0x328bbb2b52811b4c, x1: 0x29cc0992b9d30829}
    run: sll x1, s5, ->s0
    expect: {s0: 0xc0992b9d30829000}
  - name: the fields of sll a0, s3, ->s6
    given: {a0: 0x7671c170c886e321, s3: 0xa8a5f5dd01f08e2e, s6: -91}
    run: sll a0, s3, ->s6
    expect: {s6: 0xb8c8400000000000}
  - name: the fields of sll x3, a3, ->x0
    given: {a3: 0xbf55f7c24f21ec63, x0: -91, x3: 0xd93b9be7f127c315}
    run: sll x3, a3, ->x0
    expect: {x0: 0x893e18a800000000}
  - name: the fields of sll s3, s0, ->s0
    given: {s0: 0xd44a3f1b8d7c1a2f, s3: 0x2a588eace50dca7e}
    run: sll s3, s0, ->s0
    expect: {s0: 0xe53f000000000000}
  - name: the fields of sll a7, t#2, ->x2
    given: {a7: 0xcedab25faa370cd8, x2: -91, t: [24, 0xdb00e8c8c8763193]}
    run: sll a7, t#2, ->x2
    expect: {x2: 0x92fd51b866c00000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4130cfe5408709ac, a1: 0x1041c7a89d1fd0e0, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00317201
  - name: bit 3 inverted
    run: 0x0031720d
  - name: bit 25 inverted
    run: 0x02317205
  - name: bit 26 inverted
    run: 0x04317205
  - name: bit 27 inverted
    run: 0x08317205
  - name: bit 28 inverted
    run: 0x10317205
  - name: bit 29 inverted
    run: 0x20317205
  - name: bit 30 inverted
    run: 0x40317205
  - name: bit 31 inverted
    run: 0x80317205
