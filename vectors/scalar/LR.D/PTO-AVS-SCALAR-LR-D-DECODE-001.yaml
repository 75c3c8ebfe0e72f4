id: PTO-AVS-SCALAR-LR-D-DECODE-001
summary: "LR.D: encoding"
instruction: LR.D
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lr.d [t#3], ->a7, unused=22
    given: {a7: -91, t: [24, 25, 0x950], memory: {0x950: bc506bb58135ff2e}}
    run: lr.d [t#3], ->a7, unused=22
    expect: {a7: 0x2eff3581b56b50bc}
  - name: the fields of lr.d.aqrlf [ra], ->x2, unused=4
    given: {ra: 0x940, x2: -91, memory: {0x940: 3a7152402ba90639}}
    run: lr.d.aqrlf [ra], ->x2, unused=4
    expect: {x2: 0x3906a92b4052713a}
  - name: the fields of lr.d.rlf [t#2], ->s1, unused=25
    given: {s1: -91, t: [24, 0x6f0], memory: {0x6f0: 95c66b3254819176}}
    run: lr.d.rlf [t#2], ->s1, unused=25
    expect: {s1: 0x76918154326bc695}
  - name: the fields of lr.d.aqf [a3], ->s5, unused=26
    given: {a3: 0x748, s5: -91, memory: {0x748: a8d58e4331e28e56}}
    run: lr.d.aqf [a3], ->s5, unused=26
    expect: {s5: 0x568ee231438ed5a8}
  - name: the fields of lr.d [x0], ->x3, unused=15
    given: {x0: 0x8d8, x3: -91, memory: {0x8d8: 96b3e207e64f50fb}}
    run: lr.d [x0], ->x3, unused=15
    expect: {x3: 0xfb504fe607e2b396}
  - name: the fields of lr.d.aqrl [a5], ->s0, unused=1
    given: {a5: 0xa98, s0: -91, memory: {0xa98: 50e2d03d166ccf1c}}
    run: lr.d.aqrl [a5], ->s0, unused=1
    expect: {s0: 0x1ccf6c163dd0e250}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x880, a1: -91, memory: {0x880: bda592e35b1a46f9}}
  cases:
  - name: bit 3 inverted
    run: 0x31310183
  - name: bit 5 inverted
    run: 0x313101ab
  - name: bit 6 inverted
    run: 0x313101cb
  - name: bit 30 inverted
    run: 0x7131018b
  - name: bit 31 inverted
    run: 0xb131018b
