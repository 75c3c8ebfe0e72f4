id: PTO-AVS-SCALAR-HL-SDIP-U-DECODE-001
summary: The fixed bits and the fields of HL.SDIP.U
instruction: HL.SDIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x43d30d15cc9c01a9, s0: 0xffffffffffff41dc, x0: 0x35a7fd095b6356e0, memory: {0x5c8: 5db9e2036e5f172a bde820e7e27e4886}}
    run: hl.sdip.u x0, a0, [s0, 0xc3ec]
    expect: {memory: {0x5c8: e056635b09fda735 a9019ccc150dd343}}
  - name: pattern 2
    given: {sp: 0xb2e768e50c11ad3a, a3: 0x9fb80a6884c76359, x0: 0x3490, memory: {0x998: a7006f48dd72c1ab 678e92ec664d5b0e}}
    run: hl.sdip.u a3, sp, [x0, -0x2af8]
    expect: {memory: {0x998: 5963c784680ab89f 3aad110ce568e7b2}}
  - name: pattern 3
    given: {sp: 0xd600, x3: 0x62e77c362cecb18d, u: [0x3192d1f5d1d9c76b], memory: {0x440: bbc45c804e3ca536 fb34f635eed836ce}}
    run: hl.sdip.u x3, u#1, [sp, -0xd1c0]
    expect: {memory: {0x440: 8db1ec2c367ce762 6bc7d9d1f5d19231}}
  - name: pattern 4
    given: {a2: 0xc28f80e8b8638721, s7: 0x31dd9624afebbfe1, t: [24, 25, 0xffffffffffff59f5], memory: {0xa28: e3cf031c139198d0 a9fda4608ac52bb7}}
    run: hl.sdip.u s7, a2, [t#3, 0xb033]
    expect: {memory: {0xa28: e1bfebaf2496dd31 218763b8e8808fc2}}
  - name: pattern 5
    given: {a6: 0x8a55caee3e5efe40, s7: 0xffffffffffffa282, t: [24, 25, 26, 0x19f817dec58551b6], memory: {0x898: 0174bcbc8c2f8360 dd2ba125b2feb65c}}
    run: hl.sdip.u a6, t#4, [s7, 0x6616]
    expect: {memory: {0x898: 40fe5e3eeeca558a b65185c5de17f819}}
  - name: pattern 6
    given: {a3: 0xffb7, a6: 0x9e1aae8afa8de31d, s4: 0xd837f41647feee4a, memory: {0x870: f91e21337077bced 21b75a70447a3b8c}}
    run: hl.sdip.u a6, s4, [a3, -0xf747]
    expect: {memory: {0x870: 1de38dfa8aae1a9e 4aeefe4716f437d8}}
  - name: pattern 7
    given: {s0: 0x839c212f7b7f3005, s1: 0xffffffffffffeac9, s5: 0xf01793a6fd6252a1, memory: {0x490: ff9b7b452dd8dc8d fbfb933d21ccfcde}}
    run: hl.sdip.u s0, s5, [s1, 0x19c7]
    expect: {memory: {0x490: 05307f7b2f219c83 a15262fda69317f0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xce4e7c9d4c2f0a2, a1: 0x3c1cf9cb11d9d0c3, a2: 0x88a, memory: {0x888: 01af9d1c1eebbe2a 93d66d47aeab9084}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfc417fd8f8de
  - name: bit 17
    run: 0xfc417fdbf8de
  - name: bit 18
    run: 0xfc417fddf8de
  - name: bit 19
    run: 0xfc417fd1f8de
  - name: bit 20
    run: 0xfc417fc9f8de
  - name: bit 21
    run: 0xfc417ff9f8de
  - name: bit 22
    run: 0xfc417f99f8de
