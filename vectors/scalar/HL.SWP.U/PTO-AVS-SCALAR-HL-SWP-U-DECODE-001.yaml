id: PTO-AVS-SCALAR-HL-SWP-U-DECODE-001
summary: The fixed bits and the fields of HL.SWP.U
instruction: HL.SWP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xdbdbcb94aa52ed54, a6: 8, a7: 0x5f1136b4997e7505, u: [0x80c], memory: {0x804: 2d737250d393e8c5}}
    run: hl.swp.u a7, a4, [u#1, a6.neg]
    expect: {memory: {0x804: 05757e9954ed52aa}}
  - name: pattern 2
    given: {a3: -10, a5: 0xffffffff00000a3a, s3: 0x90905f39c6d72138, x1: 0x5f5467c9bcb84a62, memory: {0xa30: 990557108b511af3}}
    run: hl.swp.u s3, x1, [a5, a3.uw]
    expect: {memory: {0xa30: 3821d7c6624ab8bc}}
  - name: pattern 3
    given: {sp: 0xa6c, a0: 0x46746e31bcbe52c2, s7: 0xcc93b26d88b3530, x0: 8, memory: {0xa74: 4d574688232d3df6}}
    run: hl.swp.u s7, a0, [sp, x0.sw]
    expect: {memory: {0xa74: 30358bd8c252bebc}}
  - name: pattern 4
    given: {s2: 0xe25bb7b556df3c56, s5: 0xa81, x2: -13, t: [0xa75f6d238e46d8ee], memory: {0xa74: 9f70d4f6e39f7e6a}}
    run: hl.swp.u s2, t#1, [s5, x2]
    expect: {memory: {0xa74: 563cdf56eed8468e}}
  - name: pattern 5
    given: {a6: 0x87a, a7: 14, s8: 0x2bc35429d64777e5, t: [24, 25, 26, 0x5c00a1d8f2c004ee], memory: {0x888: 69852e76d3901548}}
    run: hl.swp.u s8, t#4, [a6, a7.uw]
    expect: {memory: {0x888: e57747d6ee04c0f2}}
  - name: pattern 6
    given: {sp: 0x68761acca66bb7f3, a2: 0x4b43be511dcd1bd5, a5: 0xa1a, ra: -14, memory: {0xa0c: 5faff72d6b489327}}
    run: hl.swp.u a2, sp, [a5, ra.sw]
    expect: {memory: {0xa0c: d51bcd1df3b76ba6}}
  - name: pattern 7
    given: {s1: 0xcf3d29925ea85167, s5: 0xcadedc8b6808c2ef, s8: -11, t: [24, 25, 0x5af], memory: {0x5a4: 2b075c5d0183cd4f}}
    run: hl.swp.u s5, s1, [t#3, s8]
    expect: {memory: {0x5a4: efc208686751a85e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x333d046a2f89a05c, a1: 0xc7d0d23ecb0998e8, a2: 0x867, a3: 1, memory: {0x868: 8dc830191bc01c3a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052604900ce
  - name: bit 5
    run: 0x1052604900fe
  - name: bit 11
    run: 0x1052604908de
  - name: bit 12
    run: 0x1052604910de
  - name: bit 13
    run: 0x1052604920de
  - name: bit 14
    run: 0x1052604940de
  - name: bit 15
    run: 0x1052604980de
  - name: bit 16
    run: 0x1052604800de
  - name: bit 17
    run: 0x1052604b00de
  - name: bit 18
    run: 0x1052604d00de
  - name: bit 19
    run: 0x1052604100de
  - name: bit 21
    run: 0x1052606900de
  - name: bit 22
    run: 0x1052600900de
  - name: bit 23
    run: 0x105260c900de
  - name: bit 24
    run: 0x1052614900de
  - name: bit 25
    run: 0x1052624900de
  - name: bit 26
    run: 0x1052644900de
  - name: bit 27
    run: 0x1052684900de
  - name: bit 29
    run: 0x1052404900de
