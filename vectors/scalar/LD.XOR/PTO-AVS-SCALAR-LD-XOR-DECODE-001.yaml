id: PTO-AVS-SCALAR-LD-XOR-DECODE-001
summary: The fixed bits and the fields of LD.XOR
instruction: LD.XOR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x74011555b140f17b, s0: -91, s4: 0x4f0, memory: {0x4f0: 90c7a52b36a0b4cc}}
    run: ld.xor.rl [s4], a6, ->s0
    expect: {s0: 0xccb4a0362ba5c790, memory: {0x4f0: eb36e59a63b5b5b8}}
  - name: pattern 2
    given: {sp: 0xce1c7bb6e550dde0, s4: -91, x0: 0xae0, memory: {0xae0: be9a7306a5027248}}
    run: ld.xor.aqf [x0], sp, ->s4
    expect: {s4: 0x487202a506739abe, memory: {0xae0: 5e4723e313796e86}}
  - name: pattern 3
    given: {a6: 0xa80, s8: 0xd4f20f484ccf1119, x1: -91, memory: {0xa80: e13d72e2e504ef63}}
    run: ld.xor.rlf [a6], s8, ->x1
    expect: {x1: 0x63ef04e5e2723de1, memory: {0xa80: f82cbdaead0b1db7}}
  - name: pattern 4
    given: {s4: 0x89d9bbead55a041a, s5: -91, u: [28, 29, 0xa98], memory: {0xa98: 2c7eaca3eae33af7}}
    run: ld.xor.aq [u#3], s4, ->s5
    expect: {s5: 0xf73ae3eaa3ac7e2c, memory: {0xa98: 367af6760058e37e}}
  - name: pattern 5
    given: {a1: 0x4c0, s7: -91, x0: 0x43918d196c9473d1, memory: {0x4c0: 2140d561501728ca}}
    run: ld.xor.aqf [a1], x0, ->s7
    expect: {s7: 0xca28175061d54021, memory: {0x4c0: f033410d499ab989}}
  - name: pattern 6
    given: {s1: -91, s6: 0x868, u: [28, 29, 0x43415ebf672adc72], memory: {0x868: 2e558c4299174166}}
    run: ld.xor.rl [s6], u#3, ->s1
    expect: {s1: 0x66411799428c552e, memory: {0x868: 5c89a62526490025}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b0, a1: 0x6f2e0c4d2943a0a7, a2: -91, memory: {0x9b0: f94d4fb60c81001a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x3e314203
  - name: bit 4
    run: 0x3e31421b
  - name: bit 5
    run: 0x3e31422b
  - name: bit 12
    run: 0x3e31520b
  - name: bit 31
    run: 0xbe31420b
