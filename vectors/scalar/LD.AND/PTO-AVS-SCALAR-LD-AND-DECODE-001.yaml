id: PTO-AVS-SCALAR-LD-AND-DECODE-001
summary: "LD.AND: encoding"
instruction: LD.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.and.aqf [x1], s6, ->a6
    given: {a6: -91, s6: 0x3e688f7b343275f8, x1: 0xa20, memory: {0xa20: aff7aa0a4478bd65}}
    run: ld.and.aqf [x1], s6, ->a6
    expect: {a6: 0x65bd78440aaaf7af, memory: {0xa20: a875220040082824}}
  - name: the fields of ld.and.rl [a2], x1, ->t
    given: {a2: 0xa38, x1: 0x8727b12ebf73a357, memory: {0xa38: bf37dab91cebe1cf}}
    run: ld.and.rl [a2], x1, ->t
    expect: {t: [0xcfe1eb1cb9da37bf], memory: {0xa38: 172352b90ca12187}}
  - name: the fields of ld.and.f [t#1], t#3, ->a5
    given: {a5: -91, t: [0x6c8, 25, 0x8039c4ec05263d54], memory: {0x6c8: a6ef6fc2e59919c3}}
    run: ld.and.f [t#1], t#3, ->a5
    expect: {a5: 0xc31999e5c26fefa6, memory: {0x6c8: 042d2600e4801980}}
  - name: the fields of ld.and.rl [s0], a4, ->ra
    given: {a4: 0xa828fa6012d75070, ra: -91, s0: 0x600, memory: {0x600: baaa520c24b4fb6a}}
    run: ld.and.rl [s0], a4, ->ra
    expect: {ra: 0x6afbb4240c52aaba, memory: {0x600: 3000520020b02828}}
  - name: the fields of ld.and.aqf [a4], s3, ->x0
    given: {a4: 0xae0, s3: 0x4b1a9ba814730433, x0: -91, memory: {0xae0: b96455209c9a553e}}
    run: ld.and.aqf [a4], s3, ->x0
    expect: {x0: 0x3e559a9c205564b9, memory: {0xae0: 31045100889a100a}}
  - name: the fields of ld.and.aqrl [t#4], a7, ->s6
    given: {a7: 0x1aacd596b832a671, s6: -91, t: [24, 25, 26, 0x5c8], memory: {0x5c8: 094c6d0c966e75f7}}
    run: ld.and.aqrl [t#4], a7, ->s6
    expect: {s6: 0xf7756e960c6d4c09, memory: {0x5c8: 0104200896442412}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9c0, a1: 0xa23024861749d833, a2: -91, memory: {0x9c0: 1f36b0fe4b7e93eb}}
  cases:
  - name: bit 3 inverted
    run: 0x1c314203
  - name: bit 4 inverted
    run: 0x1c31421b
  - name: bit 5 inverted
    run: 0x1c31422b
  - name: bit 12 inverted
    run: 0x1c31520b
  - name: bit 31 inverted
    run: 0x9c31420b
