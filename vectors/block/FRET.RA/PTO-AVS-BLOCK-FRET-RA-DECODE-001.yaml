id: PTO-AVS-BLOCK-FRET-RA-DECODE-001
summary: The fixed bits and the fields of FRET.RA
instruction: FRET.RA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xffffffffffffdde0, memory: {0x7b8: 3400000000000000 3f00000000000000 0700000000000000 b600000000000000 6c0a000000000000 e900000000000000 d500000000000000 de7649449a4b3147 9ae554bfca07564c}}
    run: setret 0x480, ->ra; FRET.RA [a4 ~ s2], sp!, 0x2a20
    expect: {tpc: 0xa00, sp: 0x800, a4: 0x4c5607cabf54e59a, a5: 0x47314b9a444976de, a6: 0xd5, a7: 0xe9, ra: 0xa6c, s0: 0xb6, s1: 7, s2: 63}
  - name: pattern 2
    given: {sp: 0xffffffffffffa770, memory: {0x7b0: 2600000000000000 4400000000000000 7500000000000000 bf00000000000000 1900000000000000 b300000000000000 3600000000000000 3500000000000000 a1e0b40aada99d59 b3b9ed7695fe6840}}
    run: setret 0x480, ->ra; FRET.RA [s0 ~ s8], sp!, 0x6090
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s0: 0x4068fe9576edb9b3, s1: 0x599da9ad0ab4e0a1, s2: 53, s3: 54, s4: 0xb3, s5: 25, s6: 0xbf, s7: 117, s8: 68}
  - name: pattern 3
    given: {sp: 0x690, memory: {0x7d0: bd00000000000000 1c00000000000000 5600000000000000 b900000000000000 caf3fa0aed17cf54 d3c71b73e028f840}}
    run: setret 0x480, ->ra; FRET.RA [s5 ~ x0], sp!, 0x170
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s5: 0x40f828e0731bc7d3, s6: 0x54cf17ed0afaf3ca, s7: 0xb9, s8: 86, x0: 28}
  - name: pattern 4
    given: {sp: 0xffffffffffffd338, memory: {0x7e8: fb00000000000000 fa0b000000000000 bdc8dc7b575ff24b}}
    run: setret 0x480, ->ra; FRET.RA [a7 ~ ra], sp!, 0x34c8
    expect: {tpc: 0xa00, sp: 0x800, a7: 0x4bf25f577bdcc8bd, ra: 0xbfa}
  - name: pattern 5
    given: {sp: 0xffffffffffffea00, memory: {0x7e0: 5000000000000000 2000000000000000 62dd92e8099e5142 600b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s1], sp!, 0x1e00
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xb60, s0: 0x42519e09e892dd62, s1: 32}
  - name: pattern 6
    given: {sp: 0xffffffffffffb4b8, memory: {0x750: ce00000000000000 5f00000000000000 3100000000000000 9700000000000000 f800000000000000 9600000000000000 fe00000000000000 3400000000000000 7700000000000000 980a000000000000 e200000000000000 6c00000000000000 0900000000000000 8d00000000000000 c400000000000000 5600000000000000 4b00000000000000 ca00000000000000 4b00000000000000 7700000000000000 8e49df82b71e664b a0c594baf8e2305b}}
    run: setret 0x480, ->ra; FRET.RA [x0 ~ s7], sp!, 0x5348
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xca, a1: 75, a2: 86, a3: 0xc4, a4: 0x8d, a5: 9, a6: 108, a7: 0xe2, ra: 0xa98, s0: 119, s1: 52, s2: 0xfe, s3: 0x96, s4: 0xf8, s5: 0x97, s6: 49, s7: 95, x0: 0x5b30e2f8ba94c5a0, x1: 0x4b661eb782df498e, x2: 119, x3: 75}
  - name: pattern 7
    given: {sp: 0xffffffffffffba48, memory: {0x758: 2e00000000000000 7400000000000000 2500000000000000 7b00000000000000 0400000000000000 be00000000000000 ff00000000000000 3600000000000000 5b00000000000000 2500000000000000 8e00000000000000 6500000000000000 840a000000000000 f000000000000000 8100000000000000 1300000000000000 d300000000000000 3900000000000000 5e00000000000000 08568e16d49a7d4d cfd34c9a3bb33e5c}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ x1], sp!, 0x4db8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x5c3eb33b9a4cd3cf, a1: 0x4d7d9ad4168e5608, a2: 94, a3: 57, a4: 0xd3, a5: 19, a6: 0x81, a7: 0xf0, ra: 0xa84, s0: 101, s1: 0x8e, s2: 37, s3: 91, s4: 54, s5: 0xff, s6: 0xbe, s7: 4, s8: 123, x0: 37, x1: 116}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: 0xffffffffffffa5f0, a0: -2, a1: -3, a2: -4, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f0: 48f5cc641af1544e 119f47da84bc8a40}}
    run: setret 0x480, ->ra; FRET.RA [a3 ~ a3], sp!, 0x6210
    expect: {tpc: 0xa00, sp: 0x800, a3: 0x408abc84da479f11, ra: 0xa00}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {sp: 0xffffffffffffa5f0, memory: {0x7f0: 48f5cc641af1544e 119f47da84bc8a40}}
  expect: {fault: IllegalInstruction, ra: 0xa00}
  cases:
  - name: bit 2
    run: setret 0x480, ->ra; 0x8452ac45
  - name: bit 3
    run: setret 0x480, ->ra; 0x8452ac49
  - name: bit 4
    run: setret 0x480, ->ra; 0x8452ac51
  - name: bit 5
    run: setret 0x480, ->ra; 0x8452ac61
  - name: bit 6
    run: setret 0x480, ->ra; 0x8452ac01
  - name: bit 14
    run: setret 0x480, ->ra; 0x8452ec41
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {sp: 0xffffffffffffa5f0, memory: {0x7f0: 48f5cc641af1544e 119f47da84bc8a40}}
  expect: {fault: IllegalInstruction, ra: 0xa00}
  cases:
  - name: DstBegin 0
    run: setret 0x480, ->ra; 0x84502c41
  - name: DstBegin 1
    run: setret 0x480, ->ra; 0x8450ac41
  - name: DstBegin 24
    run: setret 0x480, ->ra; 0x845c2c41
  - name: DstBegin 25
    run: setret 0x480, ->ra; 0x845cac41
  - name: DstBegin 26
    run: setret 0x480, ->ra; 0x845d2c41
  - name: DstBegin 27
    run: setret 0x480, ->ra; 0x845dac41
  - name: DstBegin 28
    run: setret 0x480, ->ra; 0x845e2c41
  - name: DstBegin 29
    run: setret 0x480, ->ra; 0x845eac41
  - name: DstBegin 30
    run: setret 0x480, ->ra; 0x845f2c41
  - name: DstBegin 31
    run: setret 0x480, ->ra; 0x845fac41
  - name: DstEnd 0
    run: setret 0x480, ->ra; 0x8402ac41
  - name: DstEnd 1
    run: setret 0x480, ->ra; 0x8412ac41
  - name: DstEnd 24
    run: setret 0x480, ->ra; 0x8582ac41
  - name: DstEnd 25
    run: setret 0x480, ->ra; 0x8592ac41
  - name: DstEnd 26
    run: setret 0x480, ->ra; 0x85a2ac41
  - name: DstEnd 27
    run: setret 0x480, ->ra; 0x85b2ac41
  - name: DstEnd 28
    run: setret 0x480, ->ra; 0x85c2ac41
  - name: DstEnd 29
    run: setret 0x480, ->ra; 0x85d2ac41
  - name: DstEnd 30
    run: setret 0x480, ->ra; 0x85e2ac41
  - name: DstEnd 31
    run: setret 0x480, ->ra; 0x85f2ac41
