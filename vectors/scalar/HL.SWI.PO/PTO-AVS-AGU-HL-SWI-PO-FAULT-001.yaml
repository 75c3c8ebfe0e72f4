id: PTO-AVS-AGU-HL-SWI-PO-FAULT-001
summary: "HL.SWI.PO: faults, reissue, missing entries"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
given: {a0: 0xfbf2381fd6b7799e, a1: 0x96c, a2: -91}
run: hl.swi.po a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x6b9688d4930e6115, a1: 0xad9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xad9: b94a7304}}
    run: hl.swi.po a0, [a1, 9], ->t
    expect: {fault: DataAlignment, address: 0xad9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x46c67d704d656634, a1: 0xada, memory: {0xada: 8749a514}}
    run: hl.swi.po a0, [a1, -8], ->a2
    expect: {fault: DataAlignment, address: 0xada}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x1a129c579d3b214a, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x9672c14cde4b3425, a1: 0x1000}
    run: hl.swi.po a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x9d03ec9d6d47cb9a, a1: 0xc00, ring: 2, memory: {0xc00: 9b7fbd72}}
    run: hl.swi.po a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1137d7c1f36ad627, a1: 0x100000ad8}
    run: hl.swi.po a0, [a1, -10], ->a2
    expect: {fault: DataPage, address: 0x100000ad8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x4da6d44ba5557041, a1: 0x8000000000000ad8}
    run: hl.swi.po a0, [a1, -14], ->a2
    expect: {fault: DataPage, address: 0x8000000000000ad8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xb75c3875eee9d0f3, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xc02157762f9f5ce5, a1: 0x2000ad8}
    run: hl.swi.po a0, [a1, -12], ->a2
    expect: {fault: DataPage, address: 0x2000ad8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa48, a0: 0x9a4def9cd4217916, a1: 0xa49, a3: 0x200, handled_traps: 1, memory: {0xa48: e3524ccf}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swi.po a0, [a1, -14], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi.po a0, [a1, -14], ->a2
    expect: {tpc: 0x106, a1: 0xa48, a2: 0xa10, memory: {0xa48: 167921d4}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x96c: 8faea813}}
    run: hl.swi.po t#1, [u#2, -13], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x96c: 8faea813}}
    run: hl.swi.po t#2, [a1, -13], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x96c: 8faea813}}
    run: hl.swi.po t#3, [a1, -13], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x96c: 8faea813}}
    run: hl.swi.po t#4, [a1, -13], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x96c: 8faea813}}
    run: hl.swi.po u#1, [t#2, -13], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x96c: 8faea813}}
    run: hl.swi.po u#2, [a1, -13], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x96c: 8faea813}}
    run: hl.swi.po u#3, [a1, -13], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x96c: 8faea813}}
    run: hl.swi.po u#4, [a1, -13], ->a2
  - name: SrcR is t#1
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, u: [28, 29, 30, 31], memory: {0x570: e182094e}}
    run: hl.swi.po u#1, [t#1, 11], ->a2
  - name: SrcR is t#2
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, t: [24], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [t#2, 11], ->a2
  - name: SrcR is t#3
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, t: [24, 25], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [t#3, 11], ->a2
  - name: SrcR is t#4
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, t: [24, 25, 26], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [t#4, 11], ->a2
  - name: SrcR is u#1
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, t: [24, 25, 26, 27], memory: {0x570: e182094e}}
    run: hl.swi.po t#1, [u#1, 11], ->a2
  - name: SrcR is u#2
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, u: [28], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [u#2, 11], ->a2
  - name: SrcR is u#3
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, u: [28, 29], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [u#3, 11], ->a2
  - name: SrcR is u#4
    given: {a0: 0xffdc3c3213c384bd, a1: 0x570, u: [28, 29, 30], memory: {0x570: e182094e}}
    run: hl.swi.po a0, [u#4, 11], ->a2
