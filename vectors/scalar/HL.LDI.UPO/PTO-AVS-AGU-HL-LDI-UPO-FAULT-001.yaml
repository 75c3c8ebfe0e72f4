id: PTO-AVS-AGU-HL-LDI-UPO-FAULT-001
summary: "HL.LDI.UPO: faults, reissue, missing entries"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
given: {a0: 0xaf8, a1: -91, a2: -91}
run: hl.ldi.upo [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x749, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x749: 7b9cee189a3f6276}}
    run: hl.ldi.upo [a0, -12], ->t, u
    expect: {fault: DataAlignment, address: 0x749}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x74a, memory: {0x74a: c5db4e8f111ea22d}}
    run: hl.ldi.upo [a0, 1], ->a1, a2
    expect: {fault: DataAlignment, address: 0x74a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x74c, memory: {0x74c: 095cb14be90d7e22}}
    run: hl.ldi.upo [a0, 6], ->a1, a2
    expect: {fault: DataAlignment, address: 0x74c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.ldi.upo [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 0721c3633edfe9cc}}
    run: hl.ldi.upo [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000748}
    run: hl.ldi.upo [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000748}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000748}
    run: hl.ldi.upo [a0, 13], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000748}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000000000748}
    run: hl.ldi.upo [a0, 7], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000748}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x528, a0: 0x529, a3: 0x200, handled_traps: 1, memory: {0x528: d396576c21700cef}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldi.upo [a0, -2], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi.upo [a0, -2], ->a1, a2
    expect: {tpc: 0x106, a0: 0x528, a1: 0xef0c70216c5796d3, a2: 0x526}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xaf8: 0560a918c7ae1593}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi.upo [t#1, 6], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi.upo [t#2, 6], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi.upo [t#3, 6], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi.upo [t#4, 6], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi.upo [u#1, 6], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi.upo [u#2, 6], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi.upo [u#3, 6], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi.upo [u#4, 6], ->a1, a2
