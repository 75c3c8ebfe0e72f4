id: PTO-AVS-AGU-HL-SWI-FAULT-001
summary: "HL.SWI: faults, reissue, missing entries"
instruction: HL.SWI
origin: avs fill, with the model's results
given: {a0: 0x2527ba0893727f40, a1: 0x528}
run: hl.swi a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x64900dcc08138474, a1: 0x935, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x951: ef3aa1bb}}
    run: hl.swi a0, [a1, 7]
    expect: {fault: DataAlignment, address: 0x951}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x87623ad776ef1c79, a1: 0x97e, memory: {0x952: 73337dc2}}
    run: hl.swi a0, [a1, -11]
    expect: {fault: DataAlignment, address: 0x952}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xebeaa071564bc085, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xf639e49f19844e3, a1: 0x1034}
    run: hl.swi a0, [a1, -13]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x5dbec3834bfffab1, a1: 0xc08, ring: 2, memory: {0xc00: 0fef10b1}}
    run: hl.swi a0, [a1, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x79cd51eac594b6b5, a1: 0x100000938}
    run: hl.swi a0, [a1, 6]
    expect: {fault: DataPage, address: 0x100000950}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x42e2e363ac6b88d4, a1: 0x8000000000000918}
    run: hl.swi a0, [a1, 14]
    expect: {fault: DataPage, address: 0x8000000000000950}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x93eb7f84ca7346db, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x234054ed6746e1a2, a1: 0x10000970}
    run: hl.swi a0, [a1, -8]
    expect: {fault: DataPage, address: 0x10000950}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x53c, a0: 0xae12b3a560434886, a1: 0x53d, a2: 0x200, handled_traps: 1, memory: {0x528: 27499dc7}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.swi a0, [a1, -5]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi a0, [a1, -5]
    expect: {tpc: 0x106, a1: 0x53c, memory: {0x528: 86484360}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x53c: 8769432a}}
    run: hl.swi t#1, [u#2, 5]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x53c: 8769432a}}
    run: hl.swi t#2, [a1, 5]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x53c: 8769432a}}
    run: hl.swi t#3, [a1, 5]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x53c: 8769432a}}
    run: hl.swi t#4, [a1, 5]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x53c: 8769432a}}
    run: hl.swi u#1, [t#2, 5]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x53c: 8769432a}}
    run: hl.swi u#2, [a1, 5]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x53c: 8769432a}}
    run: hl.swi u#3, [a1, 5]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x53c: 8769432a}}
    run: hl.swi u#4, [a1, 5]
  - name: SrcR is t#1
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, u: [28, 29, 30, 31], memory: {0x4dc: d3eaeabc}}
    run: hl.swi u#1, [t#1, 10]
  - name: SrcR is t#2
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, t: [24], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [t#2, 10]
  - name: SrcR is t#3
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, t: [24, 25], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [t#3, 10]
  - name: SrcR is t#4
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, t: [24, 25, 26], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [t#4, 10]
  - name: SrcR is u#1
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, t: [24, 25, 26, 27], memory: {0x4dc: d3eaeabc}}
    run: hl.swi t#1, [u#1, 10]
  - name: SrcR is u#2
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, u: [28], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [u#2, 10]
  - name: SrcR is u#3
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, u: [28, 29], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [u#3, 10]
  - name: SrcR is u#4
    given: {a0: 0x12fcac5143d6b225, a1: 0x4b4, u: [28, 29, 30], memory: {0x4dc: d3eaeabc}}
    run: hl.swi a0, [u#4, 10]
