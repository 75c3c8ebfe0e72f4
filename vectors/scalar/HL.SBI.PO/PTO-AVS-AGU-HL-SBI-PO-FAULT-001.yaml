id: PTO-AVS-AGU-HL-SBI-PO-FAULT-001
summary: "HL.SBI.PO: faults, reissue, missing entries"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
given: {a0: 0x9dabe90a76ae3b01, a1: 0x729, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x8bf75af0653261e4, a1: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi.po a0, [a1, 13], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x20a506ade6afa4a1, a1: 0xc00, ring: 8, memory: {0xc00: a3}}
    run: hl.sbi.po a0, [a1, 15], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x5247b3c3021268da, a1: 0x100000640}
    run: hl.sbi.po a0, [a1, 6], ->a2
    expect: {fault: DataPage, address: 0x100000640}
  - name: bit 63 set
    given: {a0: 0x47d9c8fdde429e44, a1: 0x8000000000000640}
    run: hl.sbi.po a0, [a1, 11], ->a2
    expect: {fault: DataPage, address: 0x8000000000000640}
  - name: the top of the address space
    given: {a0: 0xe9aba454f07d4ee5, a1: -1}
    run: hl.sbi.po a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x8546a848ef8e76b9, a1: 0x2000000000640}
    run: hl.sbi.po a0, [a1, 4], ->a2
    expect: {fault: DataPage, address: 0x2000000000640}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x620, a0: 0x96b3616a96014b5c, a1: 0x1000, a3: 0x200, handled_traps: 1, memory: {0x620: 73}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sbi.po a0, [a1, -4], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sbi.po a0, [a1, -4], ->a2
    expect: {tpc: 0x106, a1: 0x620, a2: 0x61c, memory: {0x620: 5c}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x729: 5b}}
    run: hl.sbi.po t#1, [u#2, -5], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x729: 5b}}
    run: hl.sbi.po t#2, [a1, -5], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x729: 5b}}
    run: hl.sbi.po t#3, [a1, -5], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x729: 5b}}
    run: hl.sbi.po t#4, [a1, -5], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x729: 5b}}
    run: hl.sbi.po u#1, [t#2, -5], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x729: 5b}}
    run: hl.sbi.po u#2, [a1, -5], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x729: 5b}}
    run: hl.sbi.po u#3, [a1, -5], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x729: 5b}}
    run: hl.sbi.po u#4, [a1, -5], ->a2
  - name: SrcR is t#1
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, u: [28, 29, 30, 31], memory: {0x778: 6b}}
    run: hl.sbi.po u#1, [t#1, -13], ->a2
  - name: SrcR is t#2
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, t: [24], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [t#2, -13], ->a2
  - name: SrcR is t#3
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, t: [24, 25], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [t#3, -13], ->a2
  - name: SrcR is t#4
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, t: [24, 25, 26], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [t#4, -13], ->a2
  - name: SrcR is u#1
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, t: [24, 25, 26, 27], memory: {0x778: 6b}}
    run: hl.sbi.po t#1, [u#1, -13], ->a2
  - name: SrcR is u#2
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, u: [28], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [u#2, -13], ->a2
  - name: SrcR is u#3
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, u: [28, 29], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [u#3, -13], ->a2
  - name: SrcR is u#4
    given: {a0: 0x7e30d3d744898a1a, a1: 0x778, u: [28, 29, 30], memory: {0x778: 6b}}
    run: hl.sbi.po a0, [u#4, -13], ->a2
