id: PTO-AVS-ARCH-CONCRETE-ACCESS-EXEC-005
summary: "PROGRAM: LD last places, LD faults, SSRGET rings"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 2}
run: ld [a0, a1], ->a2
cases:
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: LD, the end of memory
    given: {a0: 0xffb, a1: -3, ring: 1, memory: {0xff8: aba19d4523eeb3ff}}
    expect: {a2: 0xffb3ee23459da1ab}
  - name: LD, the end of an application's memory
    given: {a0: 0xbf4, a1: 4, ring: 14, memory: {0xbf8: c99f451f66fd9a87}}
    expect: {a2: 0x879afd661f459fc9}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: LD, off by 1
    given: {a0: 0xa7c, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa79: 8b388776ed6a8d2b}}
    run: ld [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0xa79}
  - name: LD, misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: LD, bit 32 set
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x100000a87, a1: -15}
    expect: {fault: DataPage, address: 0x100000a78}
- rule: Only ring 0 reaches the banks, and every ring reaches the other registers
  breaks: bank-from-ring-0
  given: {a1: 3}
  cases:
  - name: SSRGET, ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; ssrget ECSTATE_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: SSRGET, TOPEI_ACR0 from ring 1
    given: {ring: 1}
    run: BSTART.SYS FALL; ssrget TOPEI_ACR0, ->a1
    expect: {fault: IllegalInstruction}
