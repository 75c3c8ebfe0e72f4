id: PTO-AVS-AGU-HL-SB-PO-FAULT-001
summary: "HL.SB.PO: faults, reissue, missing entries"
instruction: HL.SB.PO
origin: avs fill, with the model's results
given: {a0: 0x8a6e459a93b0c81, a1: 0x994, a3: -91}
run: hl.sb.po a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x96f78e8c80ef6fbc, a1: 0x1000, a2: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.po a0, [a1, a2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xa3905821d958a4e2, a1: 0xc00, a2: -13, ring: 15, memory: {0xc00: db}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x232dc347fa00b882, a1: 0x1000006b8, a2: -12}
    expect: {fault: DataPage, address: 0x1000006b8}
  - name: bit 63 set
    given: {a0: 0xe486bcf6ff6f572a, a1: 0x80000000000006b8, a2: 5}
    expect: {fault: DataPage, address: 0x80000000000006b8}
  - name: the top of the address space
    given: {a0: 0xcf050a7929f100f9, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x90abbc03c4212bb7, a1: 0x400000000006b8, a2: -13}
    expect: {fault: DataPage, address: 0x400000000006b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x730, a0: 0xae548b4c2e814b53, a1: 0x1000, a2: -15, a4: 0x200, handled_traps: 1, memory: {0x730: 8f}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sb.po a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sb.po a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x730, a3: 0x721, memory: {0x730: 53}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 1}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x994: e5}}
    run: hl.sb.po t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x994: e5}}
    run: hl.sb.po t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x994: e5}}
    run: hl.sb.po t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x994: e5}}
    run: hl.sb.po t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x994: e5}}
    run: hl.sb.po u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x994: e5}}
    run: hl.sb.po u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x994: e5}}
    run: hl.sb.po u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x994: e5}}
    run: hl.sb.po u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, u: [28, 29, 30, 31], memory: {0x7aa: 6b}}
    run: hl.sb.po u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, t: [24], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, t: [24, 25], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, t: [24, 25, 26], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, t: [24, 25, 26, 27], memory: {0x7aa: 6b}}
    run: hl.sb.po t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, u: [28], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, u: [28, 29], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0xb3f035d826d989fa, a1: 0x7aa, a2: -2, u: [28, 29, 30], memory: {0x7aa: 6b}}
    run: hl.sb.po a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, u: [28, 29, 30, 31], memory: {0x917: 67}}
    run: hl.sb.po u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, t: [24], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, t: [24, 25], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, t: [24, 25, 26], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, t: [24, 25, 26, 27], memory: {0x917: 67}}
    run: hl.sb.po t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, u: [28], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, u: [28, 29], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0x5f7a340bb1731d3, a1: 0x917, a2: 12, u: [28, 29, 30], memory: {0x917: 67}}
    run: hl.sb.po a0, [a1, u#4], ->a3
