id: PTO-AVS-SYS-SSRSET-UNKNOWN-001
summary: "SSRSET: unknown addresses"
instruction: SSRSET
origin: avs fill, with the model's results
rule: An address that names no register is illegal
breaks: system-register-exists
given: {a0: 2, a1: 3}
expect: {fault: IllegalInstruction}
cases:
- name: 0x2
  run: BSTART.SYS FALL; ssrset a0, 0x2
- name: 0x4
  run: BSTART.SYS FALL; ssrset a0, 0x4
- name: 0x8
  run: BSTART.SYS FALL; ssrset a0, 0x8
- name: 0xf
  run: BSTART.SYS FALL; ssrset a0, 0xf
- name: 0x11
  run: BSTART.SYS FALL; ssrset a0, 0x11
- name: 0x1f
  run: BSTART.SYS FALL; ssrset a0, 0x1f
- name: 0x28
  run: BSTART.SYS FALL; ssrset a0, 0x28
- name: 0x40
  run: BSTART.SYS FALL; ssrset a0, 0x40
- name: 0x4f
  run: BSTART.SYS FALL; ssrset a0, 0x4f
- name: 0x52
  run: BSTART.SYS FALL; ssrset a0, 0x52
- name: 0x80
  run: BSTART.SYS FALL; ssrset a0, 0x80
- name: 0x100
  run: BSTART.SYS FALL; ssrset a0, 0x100
- name: 0x200
  run: BSTART.SYS FALL; ssrset a0, 0x200
- name: 0x400
  run: BSTART.SYS FALL; ssrset a0, 0x400
- name: 0x700
  run: BSTART.SYS FALL; ssrset a0, 0x700
- name: 0x7ff
  run: BSTART.SYS FALL; ssrset a0, 0x7ff
- name: 0x800
  run: BSTART.SYS FALL; ssrset a0, 0x800
- name: 0xb00
  run: BSTART.SYS FALL; ssrset a0, 0xb00
- name: 0xbff
  run: BSTART.SYS FALL; ssrset a0, 0xbff
- name: 0xc01
  run: BSTART.SYS FALL; ssrset a0, 0xc01
- name: 0xd00
  run: BSTART.SYS FALL; ssrset a0, 0xd00
- name: 0xe00
  run: BSTART.SYS FALL; ssrset a0, 0xe00
- name: 0xeff
  run: BSTART.SYS FALL; ssrset a0, 0xeff
- name: 0xf04
  run: BSTART.SYS FALL; ssrset a0, 0xf04
- name: 0xf0b
  run: BSTART.SYS FALL; ssrset a0, 0xf0b
- name: 0xf10
  run: BSTART.SYS FALL; ssrset a0, 0xf10
- name: 0xf11
  run: BSTART.SYS FALL; ssrset a0, 0xf11
- name: 0xf12
  run: BSTART.SYS FALL; ssrset a0, 0xf12
- name: 0xf13
  run: BSTART.SYS FALL; ssrset a0, 0xf13
- name: 0xf14
  run: BSTART.SYS FALL; ssrset a0, 0xf14
- name: 0xf15
  run: BSTART.SYS FALL; ssrset a0, 0xf15
- name: 0xf16
  run: BSTART.SYS FALL; ssrset a0, 0xf16
- name: 0xf1f
  run: BSTART.SYS FALL; ssrset a0, 0xf1f
- name: 0xf22
  run: BSTART.SYS FALL; ssrset a0, 0xf22
- name: 0xf2f
  run: BSTART.SYS FALL; ssrset a0, 0xf2f
- name: 0xf32
  run: BSTART.SYS FALL; ssrset a0, 0xf32
- name: 0xf3f
  run: BSTART.SYS FALL; ssrset a0, 0xf3f
- name: 0xf52
  run: BSTART.SYS FALL; ssrset a0, 0xf52
- name: 0xf7f
  run: BSTART.SYS FALL; ssrset a0, 0xf7f
- name: 0xf81
  run: BSTART.SYS FALL; ssrset a0, 0xf81
- name: 0xf8f
  run: BSTART.SYS FALL; ssrset a0, 0xf8f
- name: 0xf98
  run: BSTART.SYS FALL; ssrset a0, 0xf98
- name: 0xf9f
  run: BSTART.SYS FALL; ssrset a0, 0xf9f
- name: 0xfa2
  run: BSTART.SYS FALL; ssrset a0, 0xfa2
- name: 0xfaf
  run: BSTART.SYS FALL; ssrset a0, 0xfaf
- name: 0xfb8
  run: BSTART.SYS FALL; ssrset a0, 0xfb8
- name: 0xfff
  run: BSTART.SYS FALL; ssrset a0, 0xfff
