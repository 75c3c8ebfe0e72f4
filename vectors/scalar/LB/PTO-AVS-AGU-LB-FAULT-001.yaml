id: PTO-AVS-AGU-LB-FAULT-001
summary: "LB: faults, reissue, missing entries"
instruction: LB
origin: avs fill, with the model's results
given: {a0: 0x5fa, a2: -91}
run: lb [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1004, a1: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lb [a0, a1], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0f, a1: -15, ring: 2, memory: {0xc00: d5}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000007f1, a1: 7}
    expect: {fault: DataPage, address: 0x1000007f8}
  - name: bit 63 set
    given: {a0: 0x80000000000007eb, a1: 13}
    expect: {fault: DataPage, address: 0x80000000000007f8}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x20007f1, a1: 7}
    expect: {fault: DataPage, address: 0x20007f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6f2, a0: 0x100a, a1: -10, a3: 0x200, handled_traps: 1, memory: {0x6e8: 0f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lb [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lb [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x6f2, a2: 15}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 9}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x603: c5}}
    run: lb [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x603: c5}}
    run: lb [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x603: c5}}
    run: lb [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x603: c5}}
    run: lb [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x603: c5}}
    run: lb [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x603: c5}}
    run: lb [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x603: c5}}
    run: lb [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x603: c5}}
    run: lb [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x4c6, a1: -11, u: [28, 29, 30, 31], memory: {0x4bb: b7}}
    run: lb [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x4c6, a1: -11, t: [24], memory: {0x4bb: b7}}
    run: lb [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x4c6, a1: -11, t: [24, 25], memory: {0x4bb: b7}}
    run: lb [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x4c6, a1: -11, t: [24, 25, 26], memory: {0x4bb: b7}}
    run: lb [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x4c6, a1: -11, t: [24, 25, 26, 27], memory: {0x4bb: b7}}
    run: lb [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x4c6, a1: -11, u: [28], memory: {0x4bb: b7}}
    run: lb [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x4c6, a1: -11, u: [28, 29], memory: {0x4bb: b7}}
    run: lb [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x4c6, a1: -11, u: [28, 29, 30], memory: {0x4bb: b7}}
    run: lb [a0, u#4], ->a2
