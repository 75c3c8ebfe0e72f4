id: PTO-AVS-AGU-LBU-FAULT-001
summary: "LBU: faults, reissue, missing entries"
instruction: LBU
origin: avs fill, with the model's results
given: {a0: 0x55a, a2: -91}
run: lbu [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xffd, a1: 3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbu [a0, a1], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc07, a1: -7, ring: 11, memory: {0xc00: a5}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000930, a1: -8}
    expect: {fault: DataPage, address: 0x100000928}
  - name: bit 63 set
    given: {a0: 0x800000000000092a, a1: -2}
    expect: {fault: DataPage, address: 0x8000000000000928}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x1000923, a1: 5}
    expect: {fault: DataPage, address: 0x1000928}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6e1, a0: 0xff9, a1: 7, a3: 0x200, handled_traps: 1, memory: {0x6e8: 41}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lbu [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lbu [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x6e1, a2: 65}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -2}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x558: f7}}
    run: lbu [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x558: f7}}
    run: lbu [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x558: f7}}
    run: lbu [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x558: f7}}
    run: lbu [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x558: f7}}
    run: lbu [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x558: f7}}
    run: lbu [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x558: f7}}
    run: lbu [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x558: f7}}
    run: lbu [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x9d5, a1: -8, u: [28, 29, 30, 31], memory: {0x9cd: 03}}
    run: lbu [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x9d5, a1: -8, t: [24], memory: {0x9cd: 03}}
    run: lbu [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x9d5, a1: -8, t: [24, 25], memory: {0x9cd: 03}}
    run: lbu [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x9d5, a1: -8, t: [24, 25, 26], memory: {0x9cd: 03}}
    run: lbu [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x9d5, a1: -8, t: [24, 25, 26, 27], memory: {0x9cd: 03}}
    run: lbu [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x9d5, a1: -8, u: [28], memory: {0x9cd: 03}}
    run: lbu [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x9d5, a1: -8, u: [28, 29], memory: {0x9cd: 03}}
    run: lbu [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x9d5, a1: -8, u: [28, 29, 30], memory: {0x9cd: 03}}
    run: lbu [a0, u#4], ->a2
