id: PTO-AVS-SCALAR-HL-SD-PO-DECODE-001
summary: The fixed bits and the fields of HL.SD.PO
instruction: HL.SD.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x508, a2: -4, s3: 0xbd5d32d06bd99b3a, s6: -91, memory: {0x508: 7ff789a4449cbdbb}}
    run: hl.sd.po s3, [sp, a2.sw<<3], ->s6
    expect: {s6: 0x4e8, memory: {0x508: 3a9bd96bd0325dbd}}
  - name: pattern 2
    given: {sp: 0x2a7d2e4fecc781b1, ra: 0xaa0, x0: -14, x1: -91, memory: {0xaa0: c35697e722cd8f28}}
    run: hl.sd.po sp, [ra, x0.uw<<3], ->x1
    expect: {x1: 0x800000a30, memory: {0xaa0: b181c7ec4f2e7d2a}}
  - name: pattern 3
    given: {a4: 0xf2f265cd0ed75edc, s2: -2, u: [0x450], memory: {0x450: 9301afe3b437bedc}}
    run: hl.sd.po a4, [u#1, s2.uw<<3], ->a4
    expect: {a4: 0x800000440, memory: {0x450: dc5ed70ecd65f2f2}}
  - name: pattern 4
    given: {a1: -5, s0: -91, t: [24, 0x788], memory: {0x788: 4d5960003afe192b}}
    run: hl.sd.po t#2, [t#2, a1<<3], ->s0
    expect: {s0: 0x760, memory: {0x788: 8807000000000000}}
  - name: pattern 5
    given: {a0: 0xd787dab329846dad, a6: -91, s7: 15, x1: 0x738, memory: {0x738: b1e218202a2a0d0c}}
    run: hl.sd.po a0, [x1, s7.neg<<3], ->a6
    expect: {a6: 0x6c0, memory: {0x738: ad6d8429b3da87d7}}
  - name: pattern 6
    given: {a4: 0x868, s0: -7, x0: -91, u: [0xc9ce615c8ed732c5], memory: {0x868: 65048c3a86fa24d4}}
    run: hl.sd.po u#1, [a4, s0.sw<<3], ->x0
    expect: {x0: 0x830, memory: {0x868: c532d78e5c61cec9}}
  - name: pattern 7
    given: {a0: 0x630, ra: -91, s6: 0x441de991365b35e0, t: [-6], memory: {0x630: 8d80649f0fe60a8b}}
    run: hl.sd.po s6, [a0, t#1<<3], ->ra
    expect: {ra: 0x600, memory: {0x630: e0355b3691e91d44}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcd8df374577ac8d7, a1: 0x4d0, a2: -13, a3: -91, memory: {0x4d0: 693f475919fcfc0d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041b049281e
  - name: bit 6
    run: 0x1041b049287e
  - name: bit 7
    run: 0x1041b04928be
  - name: bit 8
    run: 0x1041b049293e
  - name: bit 9
    run: 0x1041b0492a3e
  - name: bit 10
    run: 0x1041b0492c3e
  - name: bit 16
    run: 0x1041b048283e
  - name: bit 17
    run: 0x1041b04b283e
  - name: bit 18
    run: 0x1041b04d283e
  - name: bit 19
    run: 0x1041b041283e
  - name: bit 23
    run: 0x1041b0c9283e
  - name: bit 24
    run: 0x1041b149283e
  - name: bit 25
    run: 0x1041b249283e
  - name: bit 26
    run: 0x1041b449283e
  - name: bit 27
    run: 0x1041b849283e
