id: PTO-AVS-BLOCK-FENTRY-RANGE-001
summary: "FENTRY: ends, small frames"
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800, ra: 0x735d7686130bdc8a}
expect: {fault: IllegalInstruction}
cases:
- rule: Both ends of the run are among a0 to x3, and FRET.STK's begins at ra
  breaks: field-not-reserved
  given: {s0: 0x7f5ab036d2e1a802, s1: 0x95, t: [2], u: [3, 3, 3, 3], memory: {0x7e0: 68}}
  cases:
  - name: SrcBegin of 0
    run: 0x40c00041
  - name: SrcBegin of 1
    run: 0x40c08041
  - name: SrcBegin of 24
    run: 0x40cc0041
  - name: SrcBegin of 28
    run: 0x40ce0041
  - name: SrcBegin of 31
    run: 0x40cf8041
  - name: SrcEnd of 0
    run: 0x40050041
  - name: SrcEnd of 1
    run: 0x40150041
  - name: SrcEnd of 24
    run: 0x41850041
  - name: SrcEnd of 28
    run: 0x41c50041
  - name: SrcEnd of 31
    run: 0x41f50041
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  cases:
  - name: no slot
    given: {ra: 0x53a4f07bfd5a74f7, memory: {0x7f0: 7a43b45198535579}}
    run: FENTRY [ra ~ ra], sp!, 0
  - name: a slot short
    given: {ra: 0x5fa6e9a1206d609d, s0: 0x51527b0bace7ed3a, s1: 0xef, s2: 0xa1, memory: {0x7d8: b0}}
    run: FENTRY [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {a0: 71, a1: 0x87, a2: 0xbd, a3: 54, a4: 0xb3, a5: 0x86, a6: 97, a7: 0xe8, ra: 0x465923bfd325b0a8, s0: 0x740d958d4aba35a7, s1: 100, s2: 11, s3: 0xaa, s4: 127, s5: 44, s6: 0x9c, s7: 0xe9, s8: 0xc7, x0: 45, x1: 0xc0, x2: 65, x3: 107, memory: {0x748: e9}}
    run: FENTRY [ra ~ a7], sp!, 168
