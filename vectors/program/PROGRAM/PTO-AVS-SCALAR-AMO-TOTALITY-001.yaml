id: PTO-AVS-SCALAR-AMO-TOTALITY-001
summary: "PROGRAM: LW.ADD faults, SC.D misses, DMA faults"
instruction: PROGRAM
origin: avs fill, with the model's results
run: dma [a0], a1
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: LW.ADD, off by 1
    breaks: access-aligned
    given: {a0: 0x671, a1: 0xc081e3da90f78266, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x671: 4924fbd5}}
    run: lw.add.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x671}
  - name: LW.ADD, past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xef99f8c203133618}
    run: lw.add [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: LW.ADD, bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000670, a1: 0x1854453692bc250c}
    run: lw.add.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000670}
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  cases:
  - name: SC.D, no reservation
    given: {a0: 0x818, a1: 0x800, a2: 0xf35ef3011514c887}
    run: sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: SC.D, a difference only in bit 30
    given: {a0: 0x800, a1: 0x40000800}
    run: lr.d [a0], ->zero; sc.d a0, [a1], ->u
    expect: {u: [1]}
- rule: The source is checked whole, then the destination, before any write
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: DMA, a source past the end
    given: {a0: 0xfc1, a1: 0x400, memory: {0xfbf: bb466ef0744605c3 d73f4924fbd5424d 1bec6682f790dae3 81c0f28bfb534e7b 73dc6bb3f5cbc8f4 24e2e3f677ca3ecc 2154c67a7d0be934 410509dc0024013c 06}}
    expect: {fault: DataPage, address: 0xfc1}
  - name: DMA, a destination with a high bit
    given: {a0: 0x400, a1: 0x10000000800, memory: {0x3fe: bd3ad6ae7054a0da 9e958dc93ae32d33 33b0b737c09660ef 1a3ac80dfd5ab48b 153d289283926022 6d0f0dae1bab3e1a 0fe340a64a61eb9d f67b86f5e6d495c7 0def8136}}
    expect: {fault: DataPage, address: 0x10000000800}
