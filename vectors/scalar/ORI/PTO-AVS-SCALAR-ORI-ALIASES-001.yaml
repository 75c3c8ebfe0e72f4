id: PTO-AVS-SCALAR-ORI-ALIASES-001
summary: ORI takes its sources from any register or queue, and sends its result to any
instruction: ORI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x9e1e9f9b8349d856, 25, 26, 27], u: [28, 29, 30, 31]}
    run: ori t#1, -110, ->u
    expect: {u: [-42, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xcb8947f7be76728b]}
    run: ori u#4, -0x230, ->t
    expect: {t: [-37, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x6af8af6fc9f6eafe}
    run: ori s0, -0x3f1, ->s0
    expect: {s0: 0xfffffffffffffeff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ori zero, -0x581, ->a0
    expect: {a0: 0xfffffffffffffa7f}
  - name: RegDst is zero
    given: {a0: 0xbdc2887dc8345ada}
    run: ori a0, -0x60e, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa88c3ef68af42c87}
    run: ori a0, -254, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xc000de9dbfd21bf6]}
    run: ori t#1, 0x190, ->t; ori t#1, 0x190, ->t
    expect: {t: [0xc000de9dbfd21bf6, 0xc000de9dbfd21bf6, 0xc000de9dbfd21bf6]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: ori t#1, -0x4e6, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: ori u#4, -0x188, ->a0
