id: PTO-AVS-AGU-HL-SHP-BOUND-001
summary: HL.SHP at the limits of its offset and of memory
instruction: HL.SHP
origin: avs fill, with the model's results
run: hl.shp a0, a1, [a2, a3<<1]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xc9ab1ebe118f80fd, a1: 0x9741dc580980b6c4, a2: 0xfff0104c9a6bc432, a3: 0x7f7d9b2ca20f3, memory: {0x618: 057a399c}}
    expect: {memory: {0x618: fd80c4b6}}
  - name: its complement
    given: {a0: 0x66cb7d4dd320e5e8, a1: 0x638a1fa377e3003, a2: 0xfefb365944c9c, a3: 0xfff808264d35df0c, memory: {0xab4: 45cef5d1}}
    expect: {memory: {0xab4: e8e50330}}
  - name: ".sw of a negative word"
    given: {a0: 0xb4254ebfa9b3e9e4, a1: 0x10346bf6226819c1, a2: 0xb610ee9e, a3: 0x4481cf8ba4f78b30, memory: {0x4fe: bdfe1342}}
    run: hl.shp a0, a1, [a2, a3.sw<<1]
    expect: {memory: {0x4fe: e4e9c119}}
  - name: ".uw of a negative word"
    given: {a0: 0x3298037a4ef9f974, a1: 0xf77973b135fbd544, a2: 0xfffffffe9995100c, a3: 0x7bc218dfb3357c81, memory: {0x90e: 8b7d890a}}
    run: hl.shp a0, a1, [a2, a3.uw<<1]
    expect: {memory: {0x90e: 74f944d5}}
  - name: ".neg of a negative word"
    given: {a0: 0x3d87422dd82c56fe, a1: 0xa5a62d93522e5e03, a2: 0xc290ea8b7543b162, a3: 0x61487545baa1d34e, memory: {0xac6: d94be7f8}}
    run: hl.shp a0, a1, [a2, a3.neg<<1]
    expect: {memory: {0xac6: fe56035e}}
  - name: ".sw of a positive word"
    given: {a0: 0xf22e02470a566edf, a1: 0xa96bd900a95cccfc, a2: 0xffffffff371f7a46, a3: 0x8054683f64704599, memory: {0x578: fbd49fcb}}
    run: hl.shp a0, a1, [a2, a3.sw<<1]
    expect: {memory: {0x578: df6efccc}}
  - name: a page back
    given: {a0: 0xb809ecaf218bf497, a1: 0xf251fe23156c28f1, a2: 0x161c, a3: 0xfffffffffffff800, memory: {0x61c: 8b497983}}
    expect: {memory: {0x61c: 97f4f128}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe67e418b4cd55c5d, a1: 0x96e8f5fb6371470e, a2: 0xfe0, a3: 14, memory: {0xffc: c950ed93}}
    expect: {memory: {0xffc: 5d5c0e47}}
  - name: the end of an application's memory
    given: {a0: 0x563e5cf8f281805c, a1: 0xc57b0a11fa3b966c, a2: 0xc0e, a3: -9, ring: 11, memory: {0xbfc: 913bdd19}}
    expect: {memory: {0xbfc: 5c806c96}}
