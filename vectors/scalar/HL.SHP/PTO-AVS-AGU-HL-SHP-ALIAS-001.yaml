id: PTO-AVS-AGU-HL-SHP-ALIAS-001
summary: HL.SHP takes its operands from any register or queue, even one that it writes
instruction: HL.SHP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x438, 0x2353a5a1296a0210, 26, 27], u: [28, 29, 13, 0x62f3b7cc0b32b1e2], memory: {0x452: 059949bf}}
    run: hl.shp t#2, u#4, [t#1, u#3<<1]
    expect: {memory: {0x452: 1002e2b1}}
  - name: full queues, U first
    given: {t: [-5, 25, 26, 0x8acbd14949935c2b], u: [28, 0xba0c44b79fc4650, 0x93a, 31], memory: {0x930: 0965bf13}}
    run: hl.shp u#2, t#4, [u#3, t#1<<1]
    expect: {memory: {0x930: 50462b5c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x278, memory: {0x768: ec1c43ea}}
    run: hl.shp s0, s0, [s0, s0<<1]
    expect: {memory: {0x768: 78027802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7474a887393d6811, a1: 0xa66, a2: 11, memory: {0xa7c: 0331f361}}
    run: hl.shp zero, a0, [a1, a2<<1]
    expect: {memory: {0xa7c: 00001168}}
  - name: SrcD1 is zero
    given: {a0: 0xd9d47cd6d0c20b44, a1: 0x5a4, a2: -9, memory: {0x592: 5314597f}}
    run: hl.shp a0, zero, [a1, a2<<1]
    expect: {memory: {0x592: 440b0000}}
  - name: SrcL is zero
    given: {a0: 0x4360ee8abbd2acf8, a1: 0xdc9937a4d4af4b8d, a2: 0x4e1, memory: {0x9c2: 211c3706}}
    run: hl.shp a0, a1, [zero, a2<<1]
    expect: {memory: {0x9c2: f8ac8d4b}}
  - name: SrcR is zero
    given: {a0: 0x65ea8d0c84c6b3cb, a1: 0x7051cb32acb3ed2e, a2: 0x5f2, memory: {0x5f2: 7f54e91a}}
    run: hl.shp a0, a1, [a2, zero<<1]
    expect: {memory: {0x5f2: cbb32eed}}
