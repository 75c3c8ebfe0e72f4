id: PTO-AVS-SCALAR-HL-SWP-DECODE-001
summary: The fixed bits and the fields of HL.SWP
instruction: HL.SWP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x2e2a4e0cc0c91f46, a7: 0x494, s4: -5, x3: 0x1832eea8c49c557c, memory: {0x480: 9532c36ef5f0a444}}
    run: hl.swp sp, x3, [a7, s4.sw<<2]
    expect: {memory: {0x480: 461fc9c07c559cc4}}
  - name: pattern 2
    given: {a4: 0x9f78c40fd2585af9, s3: 0xfffffffc00000860, s5: -4, s8: 0xbe5e7b9f5ee7e43f, memory: {0x850: 71e519ed7fc712a7}}
    run: hl.swp s8, a4, [s3, s5.uw<<2]
    expect: {memory: {0x850: 3fe4e75ef95a58d2}}
  - name: pattern 3
    given: {a7: -14, ra: 0x75e416d4c5b91cf8, t: [0xd3e0556c7e3956b3], u: [28, 0x8e4], memory: {0x8ac: db927f4e435fc679}}
    run: hl.swp ra, t#1, [u#2, a7<<2]
    expect: {memory: {0x8ac: f81cb9c5b356397e}}
  - name: pattern 4
    given: {s3: -8, s5: 0xa74, t: [24, 0x8abe08b2f0263809], memory: {0xa54: c17b94573f8d8b39}}
    run: hl.swp t#2, zero, [s5, s3<<2]
    expect: {memory: {0xa54: 093826f000000000}}
  - name: pattern 5
    given: {a2: 0x25fed612cf38e8fa, s5: 12, x0: 0x9ac, u: [0x59065ee642c9bbb4], memory: {0x97c: 6175b57e155fdda5}}
    run: hl.swp a2, u#1, [x0, s5.neg<<2]
    expect: {memory: {0x97c: fae838cfb4bbc942}}
  - name: pattern 6
    given: {sp: 0xa27467218fdd6a84, a0: 0x9c4, a3: 10, u: [0xbe5c228e468024e], memory: {0x9ec: 7f3fd29b4fa631a6}}
    run: hl.swp u#1, sp, [a0, a3.uw<<2]
    expect: {memory: {0x9ec: 4e0268e4846add8f}}
  - name: pattern 7
    given: {a1: 0x48c, a4: 0xf603910be4a7a3b0, s0: 0x69451e07dd778a8e, s7: 9, memory: {0x4b0: fbfd890495e3d35a}}
    run: hl.swp a4, s0, [a1, s7.sw<<2]
    expect: {memory: {0x4b0: b0a3a7e48e8a77dd}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xce876455927b0c34, a1: 0x4bf84da0bbae3854, a2: 0x480, a3: -7, memory: {0x464: 19df6afc272f83ec}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052204900ce
  - name: bit 5
    run: 0x1052204900fe
  - name: bit 11
    run: 0x1052204908de
  - name: bit 12
    run: 0x1052204910de
  - name: bit 13
    run: 0x1052204920de
  - name: bit 14
    run: 0x1052204940de
  - name: bit 15
    run: 0x1052204980de
  - name: bit 16
    run: 0x1052204800de
  - name: bit 17
    run: 0x1052204b00de
  - name: bit 18
    run: 0x1052204d00de
  - name: bit 19
    run: 0x1052204100de
  - name: bit 22
    run: 0x1052200900de
  - name: bit 23
    run: 0x105220c900de
  - name: bit 24
    run: 0x1052214900de
  - name: bit 25
    run: 0x1052224900de
  - name: bit 26
    run: 0x1052244900de
  - name: bit 27
    run: 0x1052284900de
