id: PTO-AVS-SYS-SSRGET-UNKNOWN-001
summary: "SSRGET: unknown addresses"
instruction: SSRGET
origin: avs fill, with the model's results
rule: An address that names no register is illegal
breaks: system-register-exists
given: {a0: 2, a1: 3}
expect: {fault: IllegalInstruction}
cases:
- name: 0x2
  run: BSTART.SYS FALL; ssrget 0x2, ->a1
- name: 0x4
  run: BSTART.SYS FALL; ssrget 0x4, ->a1
- name: 0x8
  run: BSTART.SYS FALL; ssrget 0x8, ->a1
- name: 0xf
  run: BSTART.SYS FALL; ssrget 0xf, ->a1
- name: 0x11
  run: BSTART.SYS FALL; ssrget 0x11, ->a1
- name: 0x1f
  run: BSTART.SYS FALL; ssrget 0x1f, ->a1
- name: 0x28
  run: BSTART.SYS FALL; ssrget 0x28, ->a1
- name: 0x40
  run: BSTART.SYS FALL; ssrget 0x40, ->a1
- name: 0x4f
  run: BSTART.SYS FALL; ssrget 0x4f, ->a1
- name: 0x52
  run: BSTART.SYS FALL; ssrget 0x52, ->a1
- name: 0x80
  run: BSTART.SYS FALL; ssrget 0x80, ->a1
- name: 0x100
  run: BSTART.SYS FALL; ssrget 0x100, ->a1
- name: 0x200
  run: BSTART.SYS FALL; ssrget 0x200, ->a1
- name: 0x400
  run: BSTART.SYS FALL; ssrget 0x400, ->a1
- name: 0x700
  run: BSTART.SYS FALL; ssrget 0x700, ->a1
- name: 0x7ff
  run: BSTART.SYS FALL; ssrget 0x7ff, ->a1
- name: 0x800
  run: BSTART.SYS FALL; ssrget 0x800, ->a1
- name: 0xb00
  run: BSTART.SYS FALL; ssrget 0xb00, ->a1
- name: 0xbff
  run: BSTART.SYS FALL; ssrget 0xbff, ->a1
- name: 0xc01
  run: BSTART.SYS FALL; ssrget 0xc01, ->a1
- name: 0xd00
  run: BSTART.SYS FALL; ssrget 0xd00, ->a1
- name: 0xe00
  run: BSTART.SYS FALL; ssrget 0xe00, ->a1
- name: 0xeff
  run: BSTART.SYS FALL; ssrget 0xeff, ->a1
- name: 0xf04
  run: BSTART.SYS FALL; ssrget 0xf04, ->a1
- name: 0xf0b
  run: BSTART.SYS FALL; ssrget 0xf0b, ->a1
- name: 0xf10
  run: BSTART.SYS FALL; ssrget 0xf10, ->a1
- name: 0xf11
  run: BSTART.SYS FALL; ssrget 0xf11, ->a1
- name: 0xf12
  run: BSTART.SYS FALL; ssrget 0xf12, ->a1
- name: 0xf13
  run: BSTART.SYS FALL; ssrget 0xf13, ->a1
- name: 0xf14
  run: BSTART.SYS FALL; ssrget 0xf14, ->a1
- name: 0xf15
  run: BSTART.SYS FALL; ssrget 0xf15, ->a1
- name: 0xf16
  run: BSTART.SYS FALL; ssrget 0xf16, ->a1
- name: 0xf1f
  run: BSTART.SYS FALL; ssrget 0xf1f, ->a1
- name: 0xf22
  run: BSTART.SYS FALL; ssrget 0xf22, ->a1
- name: 0xf2f
  run: BSTART.SYS FALL; ssrget 0xf2f, ->a1
- name: 0xf32
  run: BSTART.SYS FALL; ssrget 0xf32, ->a1
- name: 0xf3f
  run: BSTART.SYS FALL; ssrget 0xf3f, ->a1
- name: 0xf52
  run: BSTART.SYS FALL; ssrget 0xf52, ->a1
- name: 0xf7f
  run: BSTART.SYS FALL; ssrget 0xf7f, ->a1
- name: 0xf81
  run: BSTART.SYS FALL; ssrget 0xf81, ->a1
- name: 0xf8f
  run: BSTART.SYS FALL; ssrget 0xf8f, ->a1
- name: 0xf98
  run: BSTART.SYS FALL; ssrget 0xf98, ->a1
- name: 0xf9f
  run: BSTART.SYS FALL; ssrget 0xf9f, ->a1
- name: 0xfa2
  run: BSTART.SYS FALL; ssrget 0xfa2, ->a1
- name: 0xfaf
  run: BSTART.SYS FALL; ssrget 0xfaf, ->a1
- name: 0xfb8
  run: BSTART.SYS FALL; ssrget 0xfb8, ->a1
- name: 0xfff
  run: BSTART.SYS FALL; ssrget 0xfff, ->a1
