id: PTO-AVS-SCALAR-SD-AND-PRECISE-001
summary: SD.AND leaves no effect when it faults
instruction: SD.AND
origin: avs fill, with the model's results
run: sd.and.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x7d9, a1: 0xc4547404c3607765, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7d9: ef216c4b58ab7da0}}
    expect: {fault: DataAlignment, address: 0x7d9}
  - name: off by 2
    given: {a0: 0x5e2, a1: 0xd5b79fb96dd1a302, memory: {0x5e2: 2f10c7b4860ac90a}}
    run: sd.and.f [a0], a1
    expect: {fault: DataAlignment, address: 0x5e2}
  - name: off by 4
    given: {a0: 0x9f4, a1: 0x24bbb697924e6425, memory: {0x9f4: a267cb5da25b1fd2}}
    expect: {fault: DataAlignment, address: 0x9f4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x6ca284356c68cdcb}
    run: sd.and [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xa5155796aa1632e5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x31cff3c95aa12bc8, ring: 2, memory: {0xc00: 85b312d58fac3848}}
    run: sd.and.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000a38, a1: 0xf43abce0bf20d287}
    run: sd.and [a0], a1
    expect: {fault: DataPage, address: 0x4000000000a38}
  - name: the top of the address space
    given: {a0: -8, a1: 0x28ad7d9e07cede86}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xd4495a9d6caa14f9, 30, 31], memory: {0x868: 6d767e9f564eb5a4}}
    run: sd.and.f [t#1], u#2
  - name: SrcR finds no u#2
    given: {t: [0x860, 25, 26, 27], u: [28], memory: {0x860: 2c4e7853f173cf14}}
    run: sd.and.rlf [t#1], u#2
