id: PTO-AVS-SCALAR-HL-SW-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SW.UPO
instruction: HL.SW.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x680, a1: -8, s7: 0x4d7a1f0614e3aa98, s8: -91, memory: {0x680: e3ed9245}}
    run: hl.sw.upo s7, [sp, a1], ->s8
    expect: {s8: 0x678, memory: {0x680: 98aae314}}
  - name: pattern 2
    given: {a0: 0xa0aad6fbc8130d9, s6: -91, t: [-14], u: [0x6d4], memory: {0x6d4: bfe6de41}}
    run: hl.sw.upo a0, [u#1, t#1.neg], ->s6
    expect: {s6: 0x6e2, memory: {0x6d4: d93081bc}}
  - name: pattern 3
    given: {a0: 0x7b8, s3: -91, x2: 0xc8fffd31774faab, u: [28, -15], memory: {0x7b8: f385811c}}
    run: hl.sw.upo x2, [a0, u#2.uw], ->s3
    expect: {s3: 0x1000007a9, memory: {0x7b8: abfa7417}}
  - name: pattern 4
    given: {a4: 6, a6: 0x7b0, s1: -91, t: [24, 0x4662dc9e4d0ffd9c], memory: {0x7b0: b14372e1}}
    run: hl.sw.upo t#2, [a6, a4.neg], ->s1
    expect: {s1: 0x7aa, memory: {0x7b0: 9cfd0f4d}}
  - name: pattern 5
    given: {a1: -91, a3: 0x9bc2c0119e7c4494, s1: -4, x1: 0x4e4, memory: {0x4e4: bf86374f}}
    run: hl.sw.upo a3, [x1, s1.sw], ->a1
    expect: {a1: 0x4e0, memory: {0x4e4: 94447c9e}}
  - name: pattern 6
    given: {a1: -13, s1: 0x4bdca488f3eb2e66, s8: 0x814, x0: -91, memory: {0x814: 8f22e707}}
    run: hl.sw.upo s1, [s8, a1], ->x0
    expect: {x0: 0x807, memory: {0x814: 662eebf3}}
  - name: pattern 7
    given: {a6: -91, a7: 0x411b314143f5a8f2, s3: 0x6c8, s5: -9, memory: {0x6c8: dfec4285}}
    run: hl.sw.upo a7, [s3, s5], ->a6
    expect: {a6: 0x6bf, memory: {0x6c8: f2a8f543}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x45f4a69b18ee958d, a1: 0x9c8, a2: -5, a3: -91, memory: {0x9c8: db12542f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041e049281e
  - name: bit 6
    run: 0x1041e049287e
  - name: bit 7
    run: 0x1041e04928be
  - name: bit 8
    run: 0x1041e049293e
  - name: bit 9
    run: 0x1041e0492a3e
  - name: bit 10
    run: 0x1041e0492c3e
  - name: bit 16
    run: 0x1041e048283e
  - name: bit 17
    run: 0x1041e04b283e
  - name: bit 18
    run: 0x1041e04d283e
  - name: bit 19
    run: 0x1041e041283e
  - name: bit 21
    run: 0x1041e069283e
  - name: bit 23
    run: 0x1041e0c9283e
  - name: bit 24
    run: 0x1041e149283e
  - name: bit 25
    run: 0x1041e249283e
  - name: bit 26
    run: 0x1041e449283e
  - name: bit 27
    run: 0x1041e849283e
  - name: bit 29
    run: 0x1041c049283e
