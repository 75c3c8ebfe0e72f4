id: PTO-AVS-AGU-HL-SDI-UPO-FAULT-001
summary: HL.SDI.UPO leaves no effect when it faults
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
run: hl.sdi.upo a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xb9b22bfb503b2462, a1: 0x8b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi.upo a0, [a1, -12], ->t
    expect: {fault: DataAlignment, address: 0x8b1}
  - name: off by 2
    given: {a0: 0xb781fae15e300fce, a1: 0x982}
    run: hl.sdi.upo a0, [a1, -11], ->a2
    expect: {fault: DataAlignment, address: 0x982}
  - name: off by 4
    given: {a0: 0xe4c6e0a29dbba6bc, a1: 0x784}
    run: hl.sdi.upo a0, [a1, 6], ->a2
    expect: {fault: DataAlignment, address: 0x784}
  - name: misaligned and out of reach
    given: {a0: 0x62ff28af64a6cb1, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xf5b25a50089950f, a1: 0x1000}
    run: hl.sdi.upo a0, [a1, 12], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x7cabb3ae60033d1e, a1: 0xc00, ring: 2}
    run: hl.sdi.upo a0, [a1, 3], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa7f6a73647b58b61, a1: 0x800000000000958}
    run: hl.sdi.upo a0, [a1, -15], ->a2
    expect: {fault: DataPage, address: 0x800000000000958}
  - name: the top of the address space
    given: {a0: 0x63903a497c7e76f6, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x818, 30, 31], memory: {0x818: 79c6eb9ede386fdc}}
    run: hl.sdi.upo t#1, [u#2, -5], ->a0
  - name: SrcR finds no u#4
    given: {t: [0x9d2b6654933996ef, 25, 26, 27], u: [28, 29, 30], memory: {0x858: ab7bdd86730320fd}}
    run: hl.sdi.upo t#1, [u#4, -1], ->a0
