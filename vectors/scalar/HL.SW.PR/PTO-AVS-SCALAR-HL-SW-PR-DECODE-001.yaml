id: PTO-AVS-SCALAR-HL-SW-PR-DECODE-001
summary: "HL.SW.PR: encoding"
instruction: HL.SW.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sw.pr a7, [s8, t#1.sw<<2], ->s0
    given: {a7: 0xc7745c2961b7ed14, s0: -91, s8: 0x534, t: [-8], memory: {0x514: 7d7db4fe}}
    run: hl.sw.pr a7, [s8, t#1.sw<<2], ->s0
    expect: {s0: 0x514, memory: {0x514: 14edb761}}
  - name: the fields of hl.sw.pr a2, [s1, s2.uw<<2], ->s0
    given: {a2: 0xd60bf8ab2042e991, s0: -91, s1: 0xfffffffc00000778, s2: -13, memory: {0x744: c1b60be7}}
    run: hl.sw.pr a2, [s1, s2.uw<<2], ->s0
    expect: {s0: 0x744, memory: {0x744: 91e94220}}
  - name: the fields of hl.sw.pr zero, [ra, zero.sw<<2], ->a2
    given: {a2: -91, ra: 0x8b0, memory: {0x8b0: 610cded2}}
    run: hl.sw.pr zero, [ra, zero.sw<<2], ->a2
    expect: {a2: 0x8b0, memory: {0x8b0: 00000000}}
  - name: the fields of hl.sw.pr s3, [x0, s7.uw<<2], ->discard24
    given: {s3: 0xf956efe555d6061d, s7: 4, x0: 0xadc, memory: {0xaec: c9cb0f6b}}
    run: hl.sw.pr s3, [x0, s7.uw<<2], ->discard24
    expect: {memory: {0xaec: 1d06d655}}
  - name: the fields of hl.sw.pr x2, [s8, a1<<2], ->a3
    given: {a1: -1, a3: -91, s8: 0x490, x2: 0x60189c79f10a6797, memory: {0x48c: 1d583765}}
    run: hl.sw.pr x2, [s8, a1<<2], ->a3
    expect: {a3: 0x48c, memory: {0x48c: 97670af1}}
  - name: the fields of hl.sw.pr t#4, [a7, a3.uw<<2], ->s7
    given: {a3: -4, a7: 0xfffffffc00000820, s7: -91, t: [24, 25, 26, 0x1a5ea5c718e53558], memory: {0x810: 4d6d73f6}}
    run: hl.sw.pr t#4, [a7, a3.uw<<2], ->s7
    expect: {s7: 0x810, memory: {0x810: 5835e518}}
  - name: the fields of hl.sw.pr s6, [a2, u#3.sw<<2], ->x0
    given: {a2: 0x780, s6: 0x7a552599a840a653, x0: -91, u: [28, 29, -11], memory: {0x754: 8b58f42e}}
    run: hl.sw.pr s6, [a2, u#3.sw<<2], ->x0
    expect: {x0: 0x754, memory: {0x754: 53a640a8}}
  - name: the fields of hl.sw.pr u#4, [a4, t#4.neg<<2], ->s6
    given: {a4: 0x994, s6: -91, t: [24, 25, 26, 7], u: [28, 29, 30, 0x942433fa744f09c2], memory: {0x978: 1f1e6cb0}}
    run: hl.sw.pr u#4, [a4, t#4.neg<<2], ->s6
    expect: {s6: 0x978, memory: {0x978: c2094f74}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5147d69d0d0b9a24, a1: 0x830, a2: -5, a3: -91, memory: {0x81c: 397e1ef5}}
  cases:
  - name: bit 5 inverted
    run: 0x1041a049280e
  - name: bit 6 inverted
    run: 0x1041a049286e
  - name: bit 7 inverted
    run: 0x1041a04928ae
  - name: bit 8 inverted
    run: 0x1041a049292e
  - name: bit 9 inverted
    run: 0x1041a0492a2e
  - name: bit 10 inverted
    run: 0x1041a0492c2e
  - name: bit 16 inverted
    run: 0x1041a048282e
  - name: bit 17 inverted
    run: 0x1041a04b282e
  - name: bit 18 inverted
    run: 0x1041a04d282e
  - name: bit 19 inverted
    run: 0x1041a041282e
  - name: bit 23 inverted
    run: 0x1041a0c9282e
  - name: bit 24 inverted
    run: 0x1041a149282e
  - name: bit 25 inverted
    run: 0x1041a249282e
  - name: bit 26 inverted
    run: 0x1041a449282e
  - name: bit 27 inverted
    run: 0x1041a849282e
