id: PTO-AVS-AGU-HL-LBU-PO-FAULT-001
summary: "HL.LBU.PO: faults, reissue, missing entries"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
given: {a0: 0x847, a2: -91, a3: -91}
run: hl.lbu.po [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbu.po [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 6, ring: 2, memory: {0xc00: 4d}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000009d0, a1: -4}
    expect: {fault: DataPage, address: 0x1000009d0}
  - name: bit 63 set
    given: {a0: 0x80000000000009d0, a1: 10}
    expect: {fault: DataPage, address: 0x80000000000009d0}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x10000000000009d0, a1: -3}
    expect: {fault: DataPage, address: 0x10000000000009d0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x8c0, a0: 0x1000, a1: 2, a4: 0x200, handled_traps: 1, memory: {0x8c0: b1}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lbu.po [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbu.po [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x8c0, a2: 0xb1, a3: 0x8c2}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 10}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x847: cd}}
    run: hl.lbu.po [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x847: cd}}
    run: hl.lbu.po [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x847: cd}}
    run: hl.lbu.po [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x847: cd}}
    run: hl.lbu.po [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x847: cd}}
    run: hl.lbu.po [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x847: cd}}
    run: hl.lbu.po [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x847: cd}}
    run: hl.lbu.po [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x847: cd}}
    run: hl.lbu.po [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x5f5, a1: 13, u: [28, 29, 30, 31], memory: {0x5f5: 79}}
    run: hl.lbu.po [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x5f5, a1: 13, t: [24], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x5f5, a1: 13, t: [24, 25], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x5f5, a1: 13, t: [24, 25, 26], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x5f5, a1: 13, t: [24, 25, 26, 27], memory: {0x5f5: 79}}
    run: hl.lbu.po [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x5f5, a1: 13, u: [28], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x5f5, a1: 13, u: [28, 29], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x5f5, a1: 13, u: [28, 29, 30], memory: {0x5f5: 79}}
    run: hl.lbu.po [a0, u#4], ->a2, a3
