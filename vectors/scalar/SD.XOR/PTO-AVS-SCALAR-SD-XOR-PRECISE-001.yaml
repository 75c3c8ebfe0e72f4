id: PTO-AVS-SCALAR-SD-XOR-PRECISE-001
summary: SD.XOR leaves no effect when it faults
instruction: SD.XOR
origin: avs fill, with the model's results
run: sd.xor.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x949, a1: 0x7ae9cfaf49d25a34, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x949: 7cae4ea755e496e8}}
    run: sd.xor.f [a0], a1
    expect: {fault: DataAlignment, address: 0x949}
  - name: off by 2
    given: {a0: 0x562, a1: 0x16b87d7f9ca19216, memory: {0x562: e566f79bf7127472}}
    expect: {fault: DataAlignment, address: 0x562}
  - name: off by 4
    given: {a0: 0xab4, a1: 0xb179d600331939ec, memory: {0xab4: 9d3324029b6c95d2}}
    run: sd.xor.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xab4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x6ca4adcb0e7c9447}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xe17a917722cc30ad}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x3dd6e90ea49de75, ring: 9, memory: {0xc00: 141bf0ae48a191}}
    run: sd.xor.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000000a88, a1: 0xf217985c40a0104d}
    run: sd.xor [a0], a1
    expect: {fault: DataPage, address: 0x100000000a88}
  - name: the top of the address space
    given: {a0: -8, a1: 0x4fe07d3ddf63c34f}
    run: sd.xor [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x3d7d6a06b45ba01a, 30, 31], memory: {0x908: f7ad9b8c58063b8a}}
    run: sd.xor [t#1], u#2
  - name: SrcR finds no u#3
    given: {t: [0x4e8, 25, 26, 27], u: [28, 29], memory: {0x4e8: 63fa1ad91e79b05f}}
    run: sd.xor [t#1], u#3
