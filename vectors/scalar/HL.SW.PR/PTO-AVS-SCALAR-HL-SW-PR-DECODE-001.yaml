id: PTO-AVS-SCALAR-HL-SW-PR-DECODE-001
summary: The fixed bits and the fields of HL.SW.PR
instruction: HL.SW.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xe869447c2f282f9e, a6: 4, t: [24, 0x920], memory: {0x930: 9b70ade4}}
    run: hl.sw.pr a0, [t#2, a6.sw<<2], ->discard26
    expect: {memory: {0x930: 9e2f282f}}
  - name: pattern 2
    given: {a2: 0x840d405b63e5e0a1, s6: 0xfffffffc0000046c, u: [28, 29, 30, -7], memory: {0x450: 3392b11d}}
    run: hl.sw.pr a2, [s6, u#4.uw<<2], ->s6
    expect: {s6: 0x450, memory: {0x450: a1e0e563}}
  - name: pattern 3
    given: {sp: -6, a7: -91, s5: 0x45b324be5c6191dc, u: [28, 29, 0x9e4], memory: {0x9fc: 15d81b30}}
    run: hl.sw.pr s5, [u#3, sp.neg<<2], ->a7
    expect: {a7: 0x9fc, memory: {0x9fc: dc91615c}}
  - name: pattern 4
    given: {a4: -6, a5: 0x73c, ra: 0xb111068ddbb381ff, s4: -91, memory: {0x724: 27ba794b}}
    run: hl.sw.pr ra, [a5, a4<<2], ->s4
    expect: {s4: 0x724, memory: {0x724: ff81b3db}}
  - name: pattern 5
    given: {a2: 0xfffffffc000006a0, s5: -91, s7: -2, u: [28, 0xd569c3a7d38a5c7b], memory: {0x698: d7994001}}
    run: hl.sw.pr u#2, [a2, s7.uw<<2], ->s5
    expect: {s5: 0x698, memory: {0x698: 7b5c8ad3}}
  - name: pattern 6
    given: {a2: -7, a4: -91, a6: 0x7d0, u: [28, 0xa534da9ad5a13ac3], memory: {0x7b4: 4b90935c}}
    run: hl.sw.pr u#2, [a6, a2<<2], ->a4
    expect: {a4: 0x7b4, memory: {0x7b4: c33aa1d5}}
  - name: pattern 7
    given: {a0: 0x90c, a1: 0xb60c40e45187ae17, a2: -91, t: [24, 3], memory: {0x918: ab732350}}
    run: hl.sw.pr a1, [a0, t#2.sw<<2], ->a2
    expect: {a2: 0x918, memory: {0x918: 17ae8751}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3a9080042cd3920c, a1: 0x9b0, a2: 9, a3: -91, memory: {0x9d4: a3ef1fe9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041a049280e
  - name: bit 6
    run: 0x1041a049286e
  - name: bit 7
    run: 0x1041a04928ae
  - name: bit 8
    run: 0x1041a049292e
  - name: bit 9
    run: 0x1041a0492a2e
  - name: bit 10
    run: 0x1041a0492c2e
  - name: bit 16
    run: 0x1041a048282e
  - name: bit 17
    run: 0x1041a04b282e
  - name: bit 18
    run: 0x1041a04d282e
  - name: bit 19
    run: 0x1041a041282e
  - name: bit 23
    run: 0x1041a0c9282e
  - name: bit 24
    run: 0x1041a149282e
  - name: bit 25
    run: 0x1041a249282e
  - name: bit 26
    run: 0x1041a449282e
  - name: bit 27
    run: 0x1041a849282e
