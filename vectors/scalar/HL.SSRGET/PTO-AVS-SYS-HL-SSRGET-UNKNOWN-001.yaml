id: PTO-AVS-SYS-HL-SSRGET-UNKNOWN-001
summary: "HL.SSRGET: unknown addresses"
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: An address that names no register is illegal
breaks: system-register-exists
given: {a0: 2, a1: 3}
expect: {fault: IllegalInstruction}
cases:
- name: 0x2
  run: BSTART.SYS FALL; hl.ssrget 0x2, ->a1
- name: 0x4
  run: BSTART.SYS FALL; hl.ssrget 0x4, ->a1
- name: 0x8
  run: BSTART.SYS FALL; hl.ssrget 0x8, ->a1
- name: 0xf
  run: BSTART.SYS FALL; hl.ssrget 0xf, ->a1
- name: 0x11
  run: BSTART.SYS FALL; hl.ssrget 0x11, ->a1
- name: 0x1f
  run: BSTART.SYS FALL; hl.ssrget 0x1f, ->a1
- name: 0x28
  run: BSTART.SYS FALL; hl.ssrget 0x28, ->a1
- name: 0x40
  run: BSTART.SYS FALL; hl.ssrget 0x40, ->a1
- name: 0x4f
  run: BSTART.SYS FALL; hl.ssrget 0x4f, ->a1
- name: 0x52
  run: BSTART.SYS FALL; hl.ssrget 0x52, ->a1
- name: 0x80
  run: BSTART.SYS FALL; hl.ssrget 0x80, ->a1
- name: 0x100
  run: BSTART.SYS FALL; hl.ssrget 0x100, ->a1
- name: 0x200
  run: BSTART.SYS FALL; hl.ssrget 0x200, ->a1
- name: 0x400
  run: BSTART.SYS FALL; hl.ssrget 0x400, ->a1
- name: 0x700
  run: BSTART.SYS FALL; hl.ssrget 0x700, ->a1
- name: 0x800
  run: BSTART.SYS FALL; hl.ssrget 0x800, ->a1
- name: 0xb00
  run: BSTART.SYS FALL; hl.ssrget 0xb00, ->a1
- name: 0xbff
  run: BSTART.SYS FALL; hl.ssrget 0xbff, ->a1
- name: 0xc01
  run: BSTART.SYS FALL; hl.ssrget 0xc01, ->a1
- name: 0xd00
  run: BSTART.SYS FALL; hl.ssrget 0xd00, ->a1
- name: 0xe00
  run: BSTART.SYS FALL; hl.ssrget 0xe00, ->a1
- name: 0xf04
  run: BSTART.SYS FALL; hl.ssrget 0xf04, ->a1
- name: 0xf10
  run: BSTART.SYS FALL; hl.ssrget 0xf10, ->a1
- name: 0xf11
  run: BSTART.SYS FALL; hl.ssrget 0xf11, ->a1
- name: 0xf12
  run: BSTART.SYS FALL; hl.ssrget 0xf12, ->a1
- name: 0xf13
  run: BSTART.SYS FALL; hl.ssrget 0xf13, ->a1
- name: 0xf14
  run: BSTART.SYS FALL; hl.ssrget 0xf14, ->a1
- name: 0xf15
  run: BSTART.SYS FALL; hl.ssrget 0xf15, ->a1
- name: 0xf16
  run: BSTART.SYS FALL; hl.ssrget 0xf16, ->a1
- name: 0x1000
  run: BSTART.SYS FALL; hl.ssrget 0x1000, ->a1
- name: 0x1eff
  run: BSTART.SYS FALL; hl.ssrget 0x1eff, ->a1
- name: 0x1f04
  run: BSTART.SYS FALL; hl.ssrget 0x1f04, ->a1
- name: 0x1f0b
  run: BSTART.SYS FALL; hl.ssrget 0x1f0b, ->a1
- name: 0x1f0f
  run: BSTART.SYS FALL; hl.ssrget 0x1f0f, ->a1
- name: 0x1f17
  run: BSTART.SYS FALL; hl.ssrget 0x1f17, ->a1
- name: 0x1f1f
  run: BSTART.SYS FALL; hl.ssrget 0x1f1f, ->a1
- name: 0x1f22
  run: BSTART.SYS FALL; hl.ssrget 0x1f22, ->a1
- name: 0x1f2f
  run: BSTART.SYS FALL; hl.ssrget 0x1f2f, ->a1
- name: 0x1f32
  run: BSTART.SYS FALL; hl.ssrget 0x1f32, ->a1
- name: 0x1f3f
  run: BSTART.SYS FALL; hl.ssrget 0x1f3f, ->a1
- name: 0x1f52
  run: BSTART.SYS FALL; hl.ssrget 0x1f52, ->a1
- name: 0x1f7f
  run: BSTART.SYS FALL; hl.ssrget 0x1f7f, ->a1
- name: 0x1f81
  run: BSTART.SYS FALL; hl.ssrget 0x1f81, ->a1
- name: 0x1f8f
  run: BSTART.SYS FALL; hl.ssrget 0x1f8f, ->a1
- name: 0x1f98
  run: BSTART.SYS FALL; hl.ssrget 0x1f98, ->a1
- name: 0x1f9f
  run: BSTART.SYS FALL; hl.ssrget 0x1f9f, ->a1
- name: 0x1fa2
  run: BSTART.SYS FALL; hl.ssrget 0x1fa2, ->a1
- name: 0x1faf
  run: BSTART.SYS FALL; hl.ssrget 0x1faf, ->a1
- name: 0x1fb8
  run: BSTART.SYS FALL; hl.ssrget 0x1fb8, ->a1
- name: 0x2000
  run: BSTART.SYS FALL; hl.ssrget 0x2000, ->a1
- name: 0x2f10
  run: BSTART.SYS FALL; hl.ssrget 0x2f10, ->a1
- name: 0x4000
  run: BSTART.SYS FALL; hl.ssrget 0x4000, ->a1
- name: 0x8000
  run: BSTART.SYS FALL; hl.ssrget 0x8000, ->a1
- name: 0xff16
  run: BSTART.SYS FALL; hl.ssrget 0xff16, ->a1
- name: 0x10000
  run: BSTART.SYS FALL; hl.ssrget 0x10000, ->a1
- name: 0x10f00
  run: BSTART.SYS FALL; hl.ssrget 0x10f00, ->a1
- name: 0x20000
  run: BSTART.SYS FALL; hl.ssrget 0x20000, ->a1
- name: 0x20f00
  run: BSTART.SYS FALL; hl.ssrget 0x20f00, ->a1
- name: 0x40000
  run: BSTART.SYS FALL; hl.ssrget 0x40000, ->a1
- name: 0x40f00
  run: BSTART.SYS FALL; hl.ssrget 0x40f00, ->a1
- name: 0x80000
  run: BSTART.SYS FALL; hl.ssrget 0x80000, ->a1
- name: 0x80f00
  run: BSTART.SYS FALL; hl.ssrget 0x80f00, ->a1
- name: 0x100000
  run: BSTART.SYS FALL; hl.ssrget 0x100000, ->a1
- name: 0x100f00
  run: BSTART.SYS FALL; hl.ssrget 0x100f00, ->a1
- name: 0x200000
  run: BSTART.SYS FALL; hl.ssrget 0x200000, ->a1
- name: 0x200f00
  run: BSTART.SYS FALL; hl.ssrget 0x200f00, ->a1
- name: 0x400000
  run: BSTART.SYS FALL; hl.ssrget 0x400000, ->a1
- name: 0x400f00
  run: BSTART.SYS FALL; hl.ssrget 0x400f00, ->a1
- name: 0x7fffff
  run: BSTART.SYS FALL; hl.ssrget 0x7fffff, ->a1
- name: 0x800000
  run: BSTART.SYS FALL; hl.ssrget 0x800000, ->a1
- name: 0x800f00
  run: BSTART.SYS FALL; hl.ssrget 0x800f00, ->a1
- name: 0xffffff
  run: BSTART.SYS FALL; hl.ssrget 0xffffff, ->a1
