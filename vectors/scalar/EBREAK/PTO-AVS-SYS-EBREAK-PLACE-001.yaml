id: PTO-AVS-SYS-EBREAK-PLACE-001
summary: "EBREAK: placement"
instruction: EBREAK
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; ebreak 8
  expect: {fault: BundleControl}
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; ebreak 8
  expect: {fault: BundleControl}
- name: in a system bundle
  breaks: no-breakpoint
  run: BSTART.SYS FALL; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; ebreak 8
  expect: {fault: BundleControl}
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; ebreak 8
  expect: {fault: BundleControl}
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; ebreak 8
  expect: {fault: BundleControl}
- name: after a compressed start
  breaks: no-breakpoint
  run: C.BSTART.SYS FALL; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: after a header
  breaks: no-breakpoint
  run: BSTART.SYS FALL; B.CATR aq; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: ebreak 8
  expect: {fault: BundleControl}
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; ebreak 8
  expect: {fault: BundleControl}
