id: PTO-AVS-SCALAR-ORW-ALIASES-001
summary: ORW takes its sources from any register or queue, and sends its result to any
instruction: ORW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xa528838005a5c46, 25, 26, 27], u: [28, 29, 30, 0x23c1e1178bae0d1c]}
    run: orw t#1, u#4<<14, ->u
    expect: {u: [0xffffffff835f5c46, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0x11e0e1c0718debc, 26, 27], u: [28, 29, 0xca4518f884103d61, 31]}
    run: orw u#3, t#2.sw<<25, ->t
    expect: {t: [0xfffffffffc103d61, 24, 0x11e0e1c0718debc, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3d1d1e4b7c580e51, s0: 0xfef7346514014936}
    run: orw s0, a0.uw<<27, ->s0
    expect: {s0: 0xffffffff9c014936}
  - name: RegDst is SrcR
    given: {a0: 0x7d58c2fea6a2f9bb, s0: 0xbdefb19e81a5986c}
    run: orw a0, s0.uw<<15, ->s0
    expect: {s0: 0xffffffffeeb6f9bb}
  - name: one register in every source
    given: {a0: -91, s0: 0xd4e4e3f58fa451ca}
    run: orw s0, s0.sw<<16, ->a0
    expect: {a0: 0xffffffffdfee51ca}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa81edb862a4e003b, a1: -91}
    run: orw zero, a0<<28, ->a1
    expect: {a1: 0xffffffffb0000000}
  - name: SrcR is zero
    given: {a0: 0x47ca5d521c04d510, a1: -91}
    run: orw a0, zero.sw, ->a1
    expect: {a1: 0x1c04d510}
  - name: RegDst is zero
    given: {a0: 0xadd6999894994d48, a1: 0xb2838a565dba5c87}
    run: orw a0, a1<<4, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x3688ba585be64e42, a1: 0xf947d748927ba859}
    run: orw a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x3eb63ff35de9e7c7, t: [0xdff70bbcb932cb51]}
    run: orw t#1, a0<<28, ->t; orw t#1, a0<<28, ->t
    expect: {t: [0xfffffffff932cb51, 0xfffffffff932cb51, 0xdff70bbcb932cb51]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x4be866c1745b35d4, 30, 31]}
    run: orw t#2, u#2.uw<<28, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x494c8533334c3a8f, 25, 26, 27], u: [28, 29, 30]}
    run: orw t#1, u#4.sw<<2, ->a0
