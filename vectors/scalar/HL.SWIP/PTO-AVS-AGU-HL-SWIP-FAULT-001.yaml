id: PTO-AVS-AGU-HL-SWIP-FAULT-001
summary: HL.SWIP leaves no effect when it faults
instruction: HL.SWIP
origin: avs fill, with the model's results
run: hl.swip a0, a1, [a2, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xa38be43bdbf7e827, a1: 0x502c14c815547b07, a2: 0xa71, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swip a0, a1, [a2, 2]
    expect: {fault: DataAlignment, address: 0xa79}
  - name: off by 2
    given: {a0: 0x448f53635185de50, a1: 0x9d91de7ba93e2840, a2: 0x6fa}
    run: hl.swip a0, a1, [a2, -11]
    expect: {fault: DataAlignment, address: 0x6ce}
  - name: misaligned and out of reach
    given: {a0: 0x71fa07c7bf3585e4, a1: 0x76c1bee6eaeb90b0, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x7e8489739fc20119, a1: 0x6087289c1961db6a, a2: 0xfdc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swip a0, a1, [a2, 8]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x26561a9433bd6115, a1: 0x1381848b31430220, a2: 0xbdc, ring: 3}
    run: hl.swip a0, a1, [a2, 8]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xcaaddd9dabfd9db8, a1: 0xed17ed7610169de2, a2: 0x8000000000089c}
    run: hl.swip a0, a1, [a2, 5]
    expect: {fault: DataPage, address: 0x800000000008b0}
  - name: the top of the address space
    given: {a0: 0xe3e231b17f2cfd81, a1: 0x6070dc62fee2887f, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x35d465e3c69eba46, 0x830, 31], memory: {0x81c: 7d4e5ec6c970a0a6}}
    run: hl.swip t#3, u#2, [u#3, -5]
  - name: SrcD1 finds no u#1
    given: {t: [0xca50e54ab50f6433, 25, 0x4d0, 27], memory: {0x4f0: 27ad5ac3d72a1a3c}}
    run: hl.swip t#1, u#1, [t#3, 8]
  - name: SrcR finds no t#1
    given: {u: [0xf53ec5c88305af06, 0x4f6d9d1028fa9a4e, 30, 31], memory: {0xaa4: 93fe009f45fb11fa}}
    run: hl.swip u#1, u#2, [t#1, 7]
