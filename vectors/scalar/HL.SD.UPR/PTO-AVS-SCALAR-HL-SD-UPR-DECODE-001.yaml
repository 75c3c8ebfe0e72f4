id: PTO-AVS-SCALAR-HL-SD-UPR-DECODE-001
summary: "HL.SD.UPR: encoding"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sd.upr a4, [t#3, a4.sw], ->x0
    given: {a4: -2, x0: -91, t: [24, 25, 0x6e2], memory: {0x6e0: e39aecfe935ed3e2}}
    run: hl.sd.upr a4, [t#3, a4.sw], ->x0
    expect: {x0: 0x6e0, memory: {0x6e0: feffffffffffffff}}
  - name: the fields of hl.sd.upr a4, [x1, t#1.uw], ->s7
    given: {a4: 0x81af4d89d5916d56, s7: -91, x1: 0xffffffff000008c3, t: [-3], memory: {0x8c0: 81be0b27686ae7ef}}
    run: hl.sd.upr a4, [x1, t#1.uw], ->s7
    expect: {s7: 0x8c0, memory: {0x8c0: 566d91d5894daf81}}
  - name: the fields of hl.sd.upr a6, [t#1, a1], ->a5
    given: {a1: 3, a5: -91, a6: 0xc48e03260a4e199d, t: [0x8ed], memory: {0x8f0: cd4edd200c9239a1}}
    run: hl.sd.upr a6, [t#1, a1], ->a5
    expect: {a5: 0x8f0, memory: {0x8f0: 9d194e0a26038ec4}}
  - name: the fields of hl.sd.upr sp, [zero, t#2.uw], ->a6
    given: {sp: 0x426eb706cc1c863e, a6: -91, t: [24, 64], memory: {0x40: 3995606cda30ff86}}
    run: hl.sd.upr sp, [zero, t#2.uw], ->a6
    expect: {a6: 64, memory: {0x40: 3e861ccc06b76e42}}
  - name: the fields of hl.sd.upr x1, [s3, x0], ->sp
    given: {sp: -91, s3: 0x67b, x0: -3, x1: 0xcc1e46c84b3e97ca, memory: {0x678: 7fef81be82ed2522}}
    run: hl.sd.upr x1, [s3, x0], ->sp
    expect: {sp: 0x678, memory: {0x678: ca973e4bc8461ecc}}
  - name: the fields of hl.sd.upr t#1, [sp, a3.neg], ->u
    given: {sp: 0x977, a3: -1, t: [0xb4494134b9835aed], memory: {0x978: ef1eee147b4844a8}}
    run: hl.sd.upr t#1, [sp, a3.neg], ->u
    expect: {u: [0x978], memory: {0x978: ed5a83b9344149b4}}
  - name: the fields of hl.sd.upr t#4, [a5, ra.sw], ->a7
    given: {a5: 0x983, a7: -91, ra: 13, t: [24, 25, 26, 0xa73af476e4f48c4e], memory: {0x990: 717e7cd8732c7d8a}}
    run: hl.sd.upr t#4, [a5, ra.sw], ->a7
    expect: {a7: 0x990, memory: {0x990: 4e8cf4e476f43aa7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x46fd82e2777cc0d1, a1: 0xa2a, a2: -2, a3: -91, memory: {0xa28: 4f746e4e1da88a1f}}
  cases:
  - name: bit 5 inverted
    run: 0x1041f049280e
  - name: bit 6 inverted
    run: 0x1041f049286e
  - name: bit 7 inverted
    run: 0x1041f04928ae
  - name: bit 8 inverted
    run: 0x1041f049292e
  - name: bit 9 inverted
    run: 0x1041f0492a2e
  - name: bit 10 inverted
    run: 0x1041f0492c2e
  - name: bit 16 inverted
    run: 0x1041f048282e
  - name: bit 17 inverted
    run: 0x1041f04b282e
  - name: bit 18 inverted
    run: 0x1041f04d282e
  - name: bit 19 inverted
    run: 0x1041f041282e
  - name: bit 21 inverted
    run: 0x1041f069282e
  - name: bit 22 inverted
    run: 0x1041f009282e
  - name: bit 23 inverted
    run: 0x1041f0c9282e
  - name: bit 24 inverted
    run: 0x1041f149282e
  - name: bit 25 inverted
    run: 0x1041f249282e
  - name: bit 26 inverted
    run: 0x1041f449282e
  - name: bit 27 inverted
    run: 0x1041f849282e
