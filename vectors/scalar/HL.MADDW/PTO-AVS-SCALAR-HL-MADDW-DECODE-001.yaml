id: PTO-AVS-SCALAR-HL-MADDW-DECODE-001
summary: "HL.MADDW: encoding"
instruction: HL.MADDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.maddw ra, t#2, x3, ->sp, a1
    given: {sp: -91, a1: -91, ra: 0xe285369e524366ff, x3: 0xe967732e9032cebd, t: [24, 0xe5b0f9b91d23624b]}
    run: hl.maddw ra, t#2, x3, ->sp, a1
    expect: {sp: 0x6f3c9972, a1: 0x95d0177}
  - name: the fields of hl.maddw a5, a6, t#3, ->s1, x0
    given: {a5: 0xda0578b91b5cd34c, a6: 0xe2a3cd19255ca77e, s1: -91, x0: -91, t: [24, 25, 0xf677e92e89c0f0c]}
    run: hl.maddw a5, a6, t#3, ->s1, x0
    expect: {s1: 0xffffffffd972a274, x0: 0x3fe51cc}
  - name: the fields of hl.maddw a7, a2, a6, ->s0, s7
    given: {a2: 0xf795011bdba7b452, a6: 0xf86d23e2ea028f9d, a7: 0xa9895c5722437aeb, s0: -91, s7: -91}
    run: hl.maddw a7, a2, a6, ->s0, s7
    expect: {s0: 0xffffffff8e5a2ae3, s7: 0xfffffffffb22b163}
  - name: the fields of hl.maddw s7, x1, a6, ->x0, s0
    given: {a6: 0xec017d417e99eeb, s0: -91, s7: 0x4591b4f4f5981bff, x0: -91, x1: 0xe41433498723d170}
    run: hl.maddw s7, x1, a6, ->x0, s0
    expect: {s0: 0x4e9a60d, x0: 0x62e0d7b}
  - name: the fields of hl.maddw t#2, a1, x0, ->s7, a2
    given: {a1: 0xbd2a2f7135a2957e, a2: -91, s7: -91, x0: 0x77ae9d367f34a2dc, t: [24, 0x261b0bfc51caae10]}
    run: hl.maddw t#2, a1, x0, ->s7, a2
    expect: {a2: 0x1122e80f, s7: 0x2e659ebc}
  - name: the fields of hl.maddw x0, t#3, a3, ->s0, a6
    given: {a3: 0xba726c5b3ec81ec8, a6: -91, s0: -91, x0: 0xa374571d270ca08d, t: [24, 25, 0xb2ade7b8da37e837]}
    run: hl.maddw x0, t#3, a3, ->s0, a6
    expect: {a6: 0xfffffffffa3ca74d, s0: 0xffffffffa4496513}
  - name: the fields of hl.maddw a2, a4, a1, ->x0, discard29
    given: {a1: 0xa81f1f48974409be, a2: 0x4c77023fc0f10992, a4: 0x8ecb2064791387a0, x0: -91}
    run: hl.maddw a2, a4, a1, ->x0, discard29
    expect: {x0: 0x1cc02fe}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb04724a1549e3f54, a1: 0xf58b1a91b2099a7c, a2: 0x628c3ff50446f3e5, a3: -91, a4: -91}
  cases:
  - name: bit 4 inverted
    run: 0x203172c7301e
  - name: bit 5 inverted
    run: 0x203172c7302e
  - name: bit 6 inverted
    run: 0x203172c7304e
  - name: bit 7 inverted
    run: 0x203172c7308e
  - name: bit 8 inverted
    run: 0x203172c7310e
  - name: bit 9 inverted
    run: 0x203172c7320e
  - name: bit 10 inverted
    run: 0x203172c7340e
  - name: bit 16 inverted
    run: 0x203172c6300e
  - name: bit 17 inverted
    run: 0x203172c5300e
  - name: bit 18 inverted
    run: 0x203172c3300e
  - name: bit 19 inverted
    run: 0x203172cf300e
  - name: bit 20 inverted
    run: 0x203172d7300e
  - name: bit 21 inverted
    run: 0x203172e7300e
  - name: bit 29 inverted
    run: 0x203152c7300e
  - name: bit 30 inverted
    run: 0x203132c7300e
  - name: bit 41 inverted
    run: 0x223172c7300e
  - name: bit 42 inverted
    run: 0x243172c7300e
