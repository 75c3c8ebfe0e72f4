id: PTO-AVS-SYS-HL-SSRSET-UNKNOWN-001
summary: "HL.SSRSET: unknown addresses"
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: An address that names no register is illegal
breaks: system-register-exists
given: {a0: 2, a1: 3}
expect: {fault: IllegalInstruction}
cases:
- name: 0x2
  run: BSTART.SYS FALL; hl.ssrset a0, 0x2
- name: 0x4
  run: BSTART.SYS FALL; hl.ssrset a0, 0x4
- name: 0x8
  run: BSTART.SYS FALL; hl.ssrset a0, 0x8
- name: 0xf
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf
- name: 0x11
  run: BSTART.SYS FALL; hl.ssrset a0, 0x11
- name: 0x1f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f
- name: 0x28
  run: BSTART.SYS FALL; hl.ssrset a0, 0x28
- name: 0x40
  run: BSTART.SYS FALL; hl.ssrset a0, 0x40
- name: 0x4f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x4f
- name: 0x52
  run: BSTART.SYS FALL; hl.ssrset a0, 0x52
- name: 0x80
  run: BSTART.SYS FALL; hl.ssrset a0, 0x80
- name: 0x100
  run: BSTART.SYS FALL; hl.ssrset a0, 0x100
- name: 0x200
  run: BSTART.SYS FALL; hl.ssrset a0, 0x200
- name: 0x400
  run: BSTART.SYS FALL; hl.ssrset a0, 0x400
- name: 0x700
  run: BSTART.SYS FALL; hl.ssrset a0, 0x700
- name: 0x800
  run: BSTART.SYS FALL; hl.ssrset a0, 0x800
- name: 0xb00
  run: BSTART.SYS FALL; hl.ssrset a0, 0xb00
- name: 0xbff
  run: BSTART.SYS FALL; hl.ssrset a0, 0xbff
- name: 0xc01
  run: BSTART.SYS FALL; hl.ssrset a0, 0xc01
- name: 0xd00
  run: BSTART.SYS FALL; hl.ssrset a0, 0xd00
- name: 0xe00
  run: BSTART.SYS FALL; hl.ssrset a0, 0xe00
- name: 0xf04
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf04
- name: 0xf10
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf10
- name: 0xf11
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf11
- name: 0xf12
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf12
- name: 0xf13
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf13
- name: 0xf14
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf14
- name: 0xf15
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf15
- name: 0xf16
  run: BSTART.SYS FALL; hl.ssrset a0, 0xf16
- name: 0x1000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1000
- name: 0x1eff
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1eff
- name: 0x1f04
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f04
- name: 0x1f0b
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f0b
- name: 0x1f0f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f0f
- name: 0x1f17
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f17
- name: 0x1f1f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f1f
- name: 0x1f22
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f22
- name: 0x1f2f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f2f
- name: 0x1f32
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f32
- name: 0x1f3f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f3f
- name: 0x1f52
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f52
- name: 0x1f7f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f7f
- name: 0x1f81
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f81
- name: 0x1f8f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f8f
- name: 0x1f98
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f98
- name: 0x1f9f
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1f9f
- name: 0x1fa2
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1fa2
- name: 0x1faf
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1faf
- name: 0x1fb8
  run: BSTART.SYS FALL; hl.ssrset a0, 0x1fb8
- name: 0x2000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x2000
- name: 0x2f10
  run: BSTART.SYS FALL; hl.ssrset a0, 0x2f10
- name: 0x4000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x4000
- name: 0x8000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x8000
- name: 0xff16
  run: BSTART.SYS FALL; hl.ssrset a0, 0xff16
- name: 0x10000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x10000
- name: 0x10f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x10f00
- name: 0x20000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x20000
- name: 0x20f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x20f00
- name: 0x40000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x40000
- name: 0x40f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x40f00
- name: 0x80000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x80000
- name: 0x80f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x80f00
- name: 0x100000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x100000
- name: 0x100f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x100f00
- name: 0x200000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x200000
- name: 0x200f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x200f00
- name: 0x400000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x400000
- name: 0x400f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x400f00
- name: 0x7fffff
  run: BSTART.SYS FALL; hl.ssrset a0, 0x7fffff
- name: 0x800000
  run: BSTART.SYS FALL; hl.ssrset a0, 0x800000
- name: 0x800f00
  run: BSTART.SYS FALL; hl.ssrset a0, 0x800f00
- name: 0xffffff
  run: BSTART.SYS FALL; hl.ssrset a0, 0xffffff
