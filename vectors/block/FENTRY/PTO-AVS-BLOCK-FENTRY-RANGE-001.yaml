id: PTO-AVS-BLOCK-FENTRY-RANGE-001
summary: FENTRY refuses a bad run or a frame too small
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
cases:
- rule: Both ends of the run are among a0 to x3
  breaks: field-not-reserved
  given: {a0: 1, t: [2], u: [3, 3, 3, 3]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcBegin 0
    run: 0x41700041
  - name: SrcBegin 1
    run: 0x41708041
  - name: SrcBegin 24
    run: 0x417c0041
  - name: SrcBegin 28
    run: 0x417e0041
  - name: SrcBegin 31
    run: 0x417f8041
  - name: SrcEnd 0
    run: 0x40010041
  - name: SrcEnd 1
    run: 0x40110041
  - name: SrcEnd 24
    run: 0x41810041
  - name: SrcEnd 28
    run: 0x41c10041
  - name: SrcEnd 31
    run: 0x41f10041
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction}
  cases:
  - name: no slot
    given: {ra: 0x55f42ef12ddfc20d, memory: {0x7f0: a21a4deebf76f848}}
    run: FENTRY [ra ~ ra], sp!, 0
  - name: a slot short
    given: {ra: 0x591267901c6974f3, s0: 0x4026958cace78372, s1: 0xfc, s2: 98, memory: {0x7d8: dd}}
    run: FENTRY [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {a0: 47, a1: 1, a2: 20, a3: 84, a4: 29, a5: 0xc7, a6: 0xa7, a7: 0xf5, ra: 0x4ab0ead59e41d9f8, s0: 0x54274b2cc96339a7, s1: 0xa1, s2: 14, s3: 55, s4: 122, s5: 0xde, s6: 0x9c, s7: 16, s8: 47, x0: 98, x1: 26, x2: 0x89, x3: 92, memory: {0x748: 2b}}
    run: FENTRY [ra ~ a7], sp!, 168
