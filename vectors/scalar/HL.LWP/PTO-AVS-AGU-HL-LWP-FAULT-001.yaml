id: PTO-AVS-AGU-HL-LWP-FAULT-001
summary: "HL.LWP: faults, reissue, missing entries"
instruction: HL.LWP
origin: avs fill, with the model's results
given: {a0: 0x90b, a2: -91, a3: -91}
run: hl.lwp [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x573, a1: 6, memory: {0x579: 7d47699689ebfa18}}
    expect: {fault: DataAlignment, address: 0x579}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x56c, a1: 14, memory: {0x57a: b3f570fe11048d6d}}
    expect: {fault: DataAlignment, address: 0x57a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1009, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 11674dc7}}
    run: hl.lwp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf0, a1: 12, ring: 11, memory: {0xbfc: d7ee7af09b7af175}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000577, a1: 1}
    expect: {fault: DataPage, address: 0x100000578}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000583, a1: -11}
    expect: {fault: DataPage, address: 0x8000000000000578}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000581, a1: -9}
    expect: {fault: DataPage, address: 0x2000578}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x4f2, a0: 0xffe, a1: -2, a4: 0x200, handled_traps: 1, memory: {0x4f0: db1fb79a8ff71d59}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lwp [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwp [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x4f2, a2: 0xffffffff9ab71fdb, a3: 0x591df78f}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 13}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x918: df90ef2b3bcea585}}
    run: hl.lwp [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x80a, a1: -2, u: [28, 29, 30, 31], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x80a, a1: -2, t: [24], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x80a, a1: -2, t: [24, 25], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x80a, a1: -2, t: [24, 25, 26], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x80a, a1: -2, t: [24, 25, 26, 27], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x80a, a1: -2, u: [28], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x80a, a1: -2, u: [28, 29], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x80a, a1: -2, u: [28, 29, 30], memory: {0x808: 65acb770b91f461e}}
    run: hl.lwp [a0, u#4], ->a2, a3
