id: PTO-AVS-SCALAR-XORW-DECODE-001
summary: The fixed bits and the fields of XORW
instruction: XORW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x4f99edb71716876e, t: [0x225b039fbff386b3]}
    run: xorw a2, t#1.not<<28, ->discard27
    expect: {}
  - name: pattern 2
    given: {a1: 0xf74994d3429a4049, a3: 0xee215983eaf3e542, s1: -91}
    run: xorw a1, a3.uw<<2, ->s1
    expect: {s1: 0xffffffffe955d541}
  - name: pattern 3
    given: {a4: 0x817595e52475995e, s5: -91, x2: 0xdbf443aefa81c9bf}
    run: xorw x2, a4.sw<<21, ->s5
    expect: {s5: 0xffffffffd141c9bf}
  - name: pattern 4
    given: {a7: 0xc4c242fb0206f09a, s6: -91, s7: 0x8b671d200f90e7ac}
    run: xorw a7, s7.sw<<11, ->s6
    expect: {s6: 0xffffffff853b909a}
  - name: pattern 5
    given: {a7: 0xb1cc9f6c662a417c, s1: -91, u: [28, 29, 0x1e78a1e1d5f678d6]}
    run: xorw u#3, a7.not<<9, ->s1
    expect: {s1: 0x7e8b7ed6}
  - name: pattern 6
    given: {a0: -91, s5: 0xd144b62781c2d490, s8: 0x331c758c50ea51db}
    run: xorw s5, s8<<18, ->a0
    expect: {a0: 0xffffffffc6aed490}
  - name: pattern 7
    given: {a5: -91, a7: 0xd71c342d5014e17b, s1: 0x6bf7de76dcd46b99}
    run: xorw a7, s1.uw<<4, ->a5
    expect: {a5: 0xffffffff9d5258eb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8b3ce8e60f161a2, a1: 0x72f505031793ce27, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x7c314227
  - name: bit 3
    run: 0x7c31422d
  - name: bit 6
    run: 0x7c314265
  - name: bit 12
    run: 0x7c315225
  - name: bit 13
    run: 0x7c316225
