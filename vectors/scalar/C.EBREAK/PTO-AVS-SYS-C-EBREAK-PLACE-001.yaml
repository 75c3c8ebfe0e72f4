id: PTO-AVS-SYS-C-EBREAK-PLACE-001
summary: Where C.EBREAK may stand
instruction: C.EBREAK
origin: avs fill, with the model's results
cases:
- rule: C.EBREAK may stand in a system bundle
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; c.ebreak 5
  - name: after a compressed start
    run: C.BSTART.SYS FALL; c.ebreak 5
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; c.ebreak 5
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: c.ebreak 5
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; c.ebreak 5
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; c.ebreak 5
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; c.ebreak 5
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; c.ebreak 5
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; c.ebreak 5
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; c.ebreak 5
