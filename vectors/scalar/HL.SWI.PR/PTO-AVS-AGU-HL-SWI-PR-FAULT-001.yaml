id: PTO-AVS-AGU-HL-SWI-PR-FAULT-001
summary: "HL.SWI.PR: faults, reissue, missing entries"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
given: {a0: 0xfeada141c7ec56bc, a1: 0x978, a2: -91}
run: hl.swi.pr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x9df6e18a78df3c9, a1: 0x641, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x611: b1224538}}
    run: hl.swi.pr a0, [a1, -12], ->t
    expect: {fault: DataAlignment, address: 0x611}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8dd2ad68918f8cd0, a1: 0x5f2, memory: {0x612: 39a30761}}
    run: hl.swi.pr a0, [a1, 8], ->a2
    expect: {fault: DataAlignment, address: 0x612}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x8a3db78af8f4209b, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x227185a273534f17, a1: 0xfe8}
    run: hl.swi.pr a0, [a1, 6], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x525345b1254d51e2, a1: 0xc18, ring: 7, memory: {0xc00: f7fffbbb}}
    run: hl.swi.pr a0, [a1, -6], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x880c3e78944a74ba, a1: 0x100000628}
    run: hl.swi.pr a0, [a1, -6], ->a2
    expect: {fault: DataPage, address: 0x100000610}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8ab830ff529902a9, a1: 0x800000000000061c}
    run: hl.swi.pr a0, [a1, -3], ->a2
    expect: {fault: DataPage, address: 0x8000000000000610}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xdbcc378112ba1f92, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1220d809a90c15b3, a1: 0x200644}
    run: hl.swi.pr a0, [a1, -13], ->a2
    expect: {fault: DataPage, address: 0x200610}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5d4, a0: 0x20622f4b01f119c6, a1: 0x5d5, a3: 0x200, handled_traps: 1, memory: {0x608: 4758a8c8}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swi.pr a0, [a1, 13], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi.pr a0, [a1, 13], ->a2
    expect: {tpc: 0x106, a1: 0x5d4, a2: 0x608, memory: {0x608: c619f101}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr t#1, [u#2, -8], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr t#2, [a1, -8], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr t#3, [a1, -8], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr t#4, [a1, -8], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr u#1, [t#2, -8], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr u#2, [a1, -8], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr u#3, [a1, -8], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x958: 2d862ad9}}
    run: hl.swi.pr u#4, [a1, -8], ->a2
  - name: SrcR is t#1
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, u: [28, 29, 30, 31], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr u#1, [t#1, 10], ->a2
  - name: SrcR is t#2
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, t: [24], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [t#2, 10], ->a2
  - name: SrcR is t#3
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, t: [24, 25], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [t#3, 10], ->a2
  - name: SrcR is t#4
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, t: [24, 25, 26], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [t#4, 10], ->a2
  - name: SrcR is u#1
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, t: [24, 25, 26, 27], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr t#1, [u#1, 10], ->a2
  - name: SrcR is u#2
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, u: [28], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [u#2, 10], ->a2
  - name: SrcR is u#3
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, u: [28, 29], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [u#3, 10], ->a2
  - name: SrcR is u#4
    given: {a0: 0x4caf3063002dac67, a1: 0xa24, u: [28, 29, 30], memory: {0xa4c: 278b1853}}
    run: hl.swi.pr a0, [u#4, 10], ->a2
