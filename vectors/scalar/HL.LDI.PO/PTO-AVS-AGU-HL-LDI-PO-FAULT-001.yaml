id: PTO-AVS-AGU-HL-LDI-PO-FAULT-001
summary: "HL.LDI.PO: faults, reissue, missing entries"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
given: {a0: 0xa70, a1: -91, a2: -91}
run: hl.ldi.po [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8e1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8e1: e53f8cea577ea040}}
    run: hl.ldi.po [a0, -7], ->t, u
    expect: {fault: DataAlignment, address: 0x8e1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8e2, memory: {0x8e2: cf07efb73a27a193}}
    run: hl.ldi.po [a0, -8], ->a1, a2
    expect: {fault: DataAlignment, address: 0x8e2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x8e4, memory: {0x8e4: 7d51f7bdb9547108}}
    run: hl.ldi.po [a0, -2], ->a1, a2
    expect: {fault: DataAlignment, address: 0x8e4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.ldi.po [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 15, memory: {0xc00: b738a0143c15541e}}
    run: hl.ldi.po [a0, 8], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000008e0}
    run: hl.ldi.po [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0x1000008e0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008e0}
    run: hl.ldi.po [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000008e0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000000008e0}
    run: hl.ldi.po [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000008e0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9f0, a0: 0x9f1, a3: 0x200, handled_traps: 1, memory: {0x9f0: 97b22423fb49029c}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldi.po [a0, 11], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi.po [a0, 11], ->a1, a2
    expect: {tpc: 0x106, a0: 0x9f0, a1: 0x9c0249fb2324b297, a2: 0xa48}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa70: 873eea05f1d2540c}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi.po [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi.po [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi.po [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi.po [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi.po [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi.po [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi.po [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi.po [u#4, 15], ->a1, a2
