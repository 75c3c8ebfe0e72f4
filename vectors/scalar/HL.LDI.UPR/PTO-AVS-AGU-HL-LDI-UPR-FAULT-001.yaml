id: PTO-AVS-AGU-HL-LDI-UPR-FAULT-001
summary: "HL.LDI.UPR: faults, reissue, missing entries"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
given: {a0: 0x954, a1: -91, a2: -91}
run: hl.ldi.upr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x728, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x729: 7183bdfe078a2873}}
    run: hl.ldi.upr [a0, 1], ->t, u
    expect: {fault: DataAlignment, address: 0x729}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x739, memory: {0x72a: c73fdad614c62763}}
    run: hl.ldi.upr [a0, -15], ->a1, a2
    expect: {fault: DataAlignment, address: 0x72a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x722, memory: {0x72c: 89a20fc7c152be4f}}
    run: hl.ldi.upr [a0, 10], ->a1, a2
    expect: {fault: DataAlignment, address: 0x72c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100d}
    run: hl.ldi.upr [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0e, ring: 2, memory: {0xc00: c715a8e1c8c0f11c}}
    run: hl.ldi.upr [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000727}
    run: hl.ldi.upr [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0x100000728}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000072c}
    run: hl.ldi.upr [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000728}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000000000725}
    run: hl.ldi.upr [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000728}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8a2, a0: 0x8a3, a3: 0x200, handled_traps: 1, memory: {0x8a8: 8feaa919be0c59e5}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldi.upr [a0, 6], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi.upr [a0, 6], ->a1, a2
    expect: {tpc: 0x106, a0: 0x8a2, a1: 0xe5590cbe19a9ea8f, a2: 0x8a8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x958: 6fd90d78f7949b4f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi.upr [t#1, 4], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi.upr [t#2, 4], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi.upr [t#3, 4], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi.upr [t#4, 4], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi.upr [u#1, 4], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi.upr [u#2, 4], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi.upr [u#3, 4], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi.upr [u#4, 4], ->a1, a2
