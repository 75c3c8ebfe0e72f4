id: PTO-AVS-AGU-HL-SDIP-FAULT-001
summary: HL.SDIP leaves no effect when it faults
instruction: HL.SDIP
origin: avs fill, with the model's results
run: hl.sdip a0, a1, [a2, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xbfb14a2fdb387d30, a1: 0xb217056ecbfff4e5, a2: 0x6f9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdip a0, a1, [a2, -9]
    expect: {fault: DataAlignment, address: 0x6b1}
  - name: off by 2
    given: {a0: 0xc63a350b911f80a, a1: 0xe420af32ba368ef3, a2: 0x802}
    run: hl.sdip a0, a1, [a2, 2]
    expect: {fault: DataAlignment, address: 0x812}
  - name: off by 4
    given: {a0: 0x474d22d3159c1489, a1: 0xc0cb726fa9a46889, a2: 0x6ec}
    run: hl.sdip a0, a1, [a2, 7]
    expect: {fault: DataAlignment, address: 0x724}
  - name: misaligned and out of reach
    given: {a0: 0x72569d91b0c33f71, a1: 0xa5d24c1a21c6c309, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x5cbd394a2be45114, a1: 0xf82a304b52fdce3, a2: 0x1068, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdip a0, a1, [a2, -14]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x4f0362d10d008c41, a1: 0x5129658be6607e47, a2: 0xc08, ring: 12}
    run: hl.sdip a0, a1, [a2, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xd9b80292aa2f2f4, a1: 0xa6a04ab87c190b53, a2: 0x100000000005d8}
    run: hl.sdip a0, a1, [a2, 5]
    expect: {fault: DataPage, address: 0x10000000000600}
  - name: the top of the address space
    given: {a0: 0xd7998c9666a19387, a1: 0x8a04ae5aaa9d2580, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x550b47febd485634, 0x8e0, 31], memory: {0x950: e5f0ace71887eea3 61241ed0be865c44}}
    run: hl.sdip t#3, u#2, [u#3, 14]
  - name: SrcD1 finds no u#1
    given: {t: [0x5ae39d5d8c8d5431, 25, 0x7e8, 27], memory: {0x838: bf78c2953dcb2dae 2bfcd5fb1c6d62c0}}
    run: hl.sdip t#1, u#1, [t#3, 10]
  - name: SrcR finds no t#3
    given: {t: [24, 25], u: [0x1295c8cd5e7b6782, 0xb5e16584a0d7f027, 30, 31], memory: {0x778: e36b5cd055089ebc d3ff6fc67b70a1bd}}
    run: hl.sdip u#1, u#2, [t#3, -3]
