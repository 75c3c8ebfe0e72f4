id: PTO-AVS-SCALAR-LD-UMIN-DECODE-001
summary: The fixed bits and the fields of LD.UMIN
instruction: LD.UMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: 0x532225828be189c3, s8: 0x5e8, x1: -91, memory: {0x5e8: 9a9f459efd109577}}
    run: ld.umin.f [s8], s5, ->x1
    expect: {x1: 0x779510fd9e459f9a, memory: {0x5e8: c389e18b82252253}}
  - name: pattern 2
    given: {s2: 0x890, x0: -91, u: [0x5f3c90bf9a3bf97d], memory: {0x890: a2a1d686ac38be71}}
    run: ld.umin.aqrl [s2], u#1, ->x0
    expect: {x0: 0x71be38ac86d6a1a2, memory: {0x890: 7df93b9abf903c5f}}
  - name: pattern 3
    given: {a4: 0xa40, a7: 0x6a5d9d9f2cef8132, memory: {0xa40: 221295e28d816d6c}}
    run: ld.umin.aqf [a4], a7, ->discard27
    expect: {memory: {0xa40: 3281ef2c9f9d5d6a}}
  - name: pattern 4
    given: {a0: -91, a1: 0x4dbed487ac67240e, s4: 0x720, memory: {0x720: 670138b9841d5371}}
    run: ld.umin.rl [s4], a1, ->a0
    expect: {a0: 0x71531d84b9380167, memory: {0x720: 0e2467ac87d4be4d}}
  - name: pattern 5
    given: {s2: -91, s4: 0x78b3bfc6dbbcc320, s5: 0x908, memory: {0x908: cda4d1e6ee96907a}}
    run: ld.umin.rl [s5], s4, ->s2
    expect: {s2: 0x7a9096eee6d1a4cd, memory: {0x908: 20c3bcdbc6bfb378}}
  - name: pattern 6
    given: {ra: -91, x2: 0x45c5383902275286, t: [0x580], memory: {0x580: 94660ab81b6ac659}}
    run: ld.umin.aqf [t#1], x2, ->ra
    expect: {ra: 0x59c66a1bb80a6694, memory: {0x580: 865227023938c545}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x780, a1: 0x696789d361351c41, a2: -91, memory: {0x780: c1324ecba3f3d070}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x7e314203
  - name: bit 4
    run: 0x7e31421b
  - name: bit 5
    run: 0x7e31422b
  - name: bit 12
    run: 0x7e31520b
  - name: bit 13
    run: 0x7e31620b
  - name: bit 14
    run: 0x7e31020b
  - name: bit 31
    run: 0xfe31420b
